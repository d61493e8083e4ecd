extern "C" {
struct size { unsigned x; constexpr size(unsigned x = 1) : x(x) {} };
int launch(size grid, int flags = 0);
}
extern "C" int alone(void);
int launch(float overloaded);
template <class T> int launch(T value) { return 0; }
namespace detail { int hidden(); }
static constexpr int LIMIT = 6 * 7;
#define CAST static_cast<int>(7)
