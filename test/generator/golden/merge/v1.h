enum limit { LIMIT_STACK, LIMIT_MAX };
typedef struct params { int a; } params_t;
typedef struct props { int kind; char reserved[12]; } props_t;
int add_node(const params_t* params);
int removed(props_t* props);
enum language { AMD_COMGR_LANGUAGE_HC = 3, AMD_COMGR_LANGUAGE_HIP = 4 };
