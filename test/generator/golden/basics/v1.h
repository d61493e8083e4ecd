#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GUARD
#define EXPORT __attribute__((visibility("default")))
#define TWICE(x) (2 * (x))
#define SHIFTED (1u << 31)
#define NEGATIVE ((int)-1)
#define ALL_ONES (~0ull)
#define DERIVED TWICE(SHIFTED >> 30)
#define TENTH 0.1f
#define HUGE __builtin_huge_val()
#define NAME "ti" "ny"
#define END ((void*)0x03)
#define DEFAULT_STREAM ((stream_t)1)
#define open_stream open_stream_v2

typedef struct stream* stream_t;
typedef enum { OK, BAD = -1 } status_t;
enum wide { FAR = 1ull << 40 };
enum { LONELY = 3, constantMode };
#define LIKE_A_KEYWORD constantMode
typedef void notify_t(stream_t, void* data);

typedef struct node {
  struct node* next;
  char name[2][4];
  uint32_t low : 4, : 2, high : 26;
  union {
    long number;
    struct { bool set; } flag;
  };
  int (*compare)(const struct node* other);
} node_t;

struct roomy {
  char tag;
  _Alignas(32) float lanes[2];
};

EXPORT status_t open_stream_v2(stream_t* stream, const char* const names[], size_t);
void watch(node_t node, notify_t* notify, void (*done)(int code));
static inline int helper(void) { return 1; }
