enum limit { LIMIT_STACK, LIMIT_HEAP, LIMIT_MAX };
struct params { int a; };
typedef struct params_v2 { void* context; int a; } params_t;
typedef struct props { union { int kind; unsigned kinds; }; int usage; char reserved[8]; } props_t;
#define add_node add_node_v2
int add_node(const params_t* params);
enum language { AMD_COMGR_LANGUAGE_HIP = 3 };
