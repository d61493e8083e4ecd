// Makes gpuctypes' hottest calls in C. gpuctypes/_speedups.py is the other half.
//
// It decides nothing. Python says where a function is, and which values each parameter may pass on
// as they are. Any other value goes to `general`, the Python function that does the same job, and
// any status but success goes to `judge`. So every rule and every message exists once, in Python.
//
// Each argument travels as one 64-bit word, which suits integers and pointers on 64-bit Linux.
#define Py_LIMITED_API 0x030B0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <float.h>
#include <stdbool.h>
#include <string.h>

typedef uint64_t Word;
enum { MOST = 24, LAUNCH_WORDS = 11 };  // arguments: of any call, and of a driver's launch

// The attributes and keywords that a launch reads.
// clang-format off
#define NAMES(X) X(_address) X(_handle) X(block) X(device) X(driver_calls) X(element) X(grid) \
  X(is_dropped) X(is_shared) X(keep) X(key) X(last_stream) X(stream) X(value)
// clang-format on
#define DECLARE(name) static PyObject* name_##name;
NAMES(DECLARE)

// ---- Calling

#define METHOD(function, flags) {#function, (PyCFunction)(void (*)(void))function, flags, NULL}
#define SIX_WORDS Word, Word, Word, Word, Word, Word
#define SIX_FROM(n) words[n], words[n + 1], words[n + 2], words[n + 3], words[n + 4], words[n + 5]

static int call_c(Word function, Word words[MOST], Py_ssize_t count) {
  for (Py_ssize_t i = count; i < (count <= 6 ? 6 : MOST); i++) words[i] = 0;
  if (count <= 6) return ((int (*)(SIX_WORDS))function)(SIX_FROM(0));
  return ((int (*)(SIX_WORDS, SIX_WORDS, SIX_WORDS, SIX_WORDS))function)(
      SIX_FROM(0), SIX_FROM(6), SIX_FROM(12), SIX_FROM(18));
}

// A conversion that raised is left to the Python path, unless the exception is Ctrl-C's.
static bool may_fall_back(void) {
  if (PyErr_Occurred() && !PyErr_ExceptionMatches(PyExc_Exception)) return false;
  PyErr_Clear();
  return true;
}

static PyObject* fall_back(PyObject* general, PyObject* const* values, Py_ssize_t count,
                           PyObject* names) {
  if (!may_fall_back()) return NULL;
  PyObject *tuple = PyTuple_New(count), *keywords = names ? PyDict_New() : NULL, *result = NULL;
  bool ok = tuple && (keywords || !names);
  for (Py_ssize_t i = 0; ok && i < count; i++) PyTuple_SetItem(tuple, i, Py_NewRef(values[i]));
  for (Py_ssize_t i = 0; ok && names && i < PyTuple_Size(names); i++)
    ok = !PyDict_SetItem(keywords, PyTuple_GetItem(names, i), values[count + i]);
  if (ok) result = PyObject_Call(general, tuple, keywords);
  Py_XDECREF(tuple);
  Py_XDECREF(keywords);
  return result;
}

// What we make is a built-in function. Its `self` holds a struct, and the tuple that the struct was
// filled from, which owns every PyObject* in it.
static PyObject* new_builtin(PyMethodDef* method, void* state, size_t size, PyObject* about) {
  PyObject* self =
      Py_BuildValue("NO", PyByteArray_FromStringAndSize(state, (Py_ssize_t)size), about);
  PyObject* function = self ? PyCFunction_NewEx(method, self, NULL) : NULL;
  Py_XDECREF(self);
  return function;
}

static void* state_of(PyObject* self) { return PyByteArray_AsString(PyTuple_GetItem(self, 0)); }

// ---- Arguments. Each function here gives false for a value that is not for it to decide on.

// `parameter` in _speedups.py explains these.
typedef struct {
  long long low, high, special;
  PyObject *by_value, *by_reference, *elements, *describe_out;
  int takes_none, takes_bytes, takes_arrays, real;
  unsigned dtype;
  PyObject *out, *new_variable, *read;  // the last OUT, and how to make and read its variable
  int code;                             // ctypes' letter for that, if it is a plain number
} Parameter;

static Py_ssize_t read_parameters(PyObject* tuple, Parameter* p) {
  if (PyTuple_Size(tuple) > MOST) return PyErr_SetString(PyExc_ValueError, "too many"), -1;
  for (Py_ssize_t i = 0; i < PyTuple_Size(tuple); i++, p++)
    if (!PyArg_ParseTuple(PyTuple_GetItem(tuple, i), "LLLOOOOpppCI", &p->low, &p->high, &p->special,
                          &p->by_value, &p->by_reference, &p->elements, &p->describe_out,
                          &p->takes_none, &p->takes_bytes, &p->takes_arrays, &p->real, &p->dtype))
      return -1;
  return PyTuple_Size(tuple);
}

static bool in_range(PyObject* value, long long low, long long high, Word* word) {
  if (!value || !PyLong_CheckExact(value)) return false;
  int overflow;
  long long number = PyLong_AsLongLongAndOverflow(value, &overflow);
  *word = (Word)number;
  return !overflow && low <= number && number <= high;
}

// The address of a ctypes object, or the word that it holds.
static bool read_ctypes(PyObject* value, bool by_value, Word* word) {
  Py_buffer view;
  if (PyObject_GetBuffer(value, &view, PyBUF_SIMPLE)) return false;
  *word = by_value ? 0 : (Word)view.buf;
  if (by_value) memcpy(word, view.buf, view.len < 8 ? (size_t)view.len : 8);
  PyBuffer_Release(&view);
  return true;
}

static bool read_plain(const Parameter* p, PyObject* value, Word* word) {
  if (PyLong_CheckExact(value))
    return in_range(value, p->low, p->high, word) || in_range(value, 0, p->special, word);
  if ((PyObject*)Py_TYPE(value) == p->by_value) return read_ctypes(value, true, word);
  if (value == Py_None) return *word = 0, p->takes_none;
  if (PyBytes_CheckExact(value)) return *word = (Word)PyBytes_AsString(value), p->takes_bytes;
  return p->by_reference != Py_None && PyObject_TypeCheck(value, (PyTypeObject*)p->by_reference) &&
         read_ctypes(value, false, word);
}

// DLPack's DLTensor, and the two functions that we use of its C exchange API.
typedef struct {
  Word data;
  int32_t device_type, device_id, ndim;
  uint32_t dtype;
  int64_t *shape, *strides;
  Word byte_offset;
} Tensor;
typedef struct {
  Word header[2], others[3];
  int (*describe)(PyObject*, Tensor*);
  int (*current_stream)(int32_t, int32_t, Word*);
} ExchangeApi;
enum { DLPACK_COMPLEX = 5 };

// `apis[type]` is what `exchange_api` in _foreign.py gives.
typedef struct {
  PyObject* apis;
  int device_type, device_id;  // -1 for any
} Arrays;

// With a `stream`, that must be the one on which the array's library now works.
static bool read_array(const Arrays* arrays, const Parameter* p, PyObject* value,
                       const Word* stream, Word* word, Word* nbytes) {
  PyObject *entry = PyObject_GetItem(arrays->apis, (PyObject*)Py_TYPE(value)), *objection = NULL;
  const ExchangeApi* api = NULL;
  Word lowest = 0, current, size = 1;
  if (entry && entry != Py_None) {
    api = PyLong_AsVoidPtr(PyTuple_GetItem(entry, 0));
    lowest = PyLong_AsSize_t(PyTuple_GetItem(entry, 1));
    objection = PyObject_CallFunctionObjArgs(PyTuple_GetItem(entry, 2), value, NULL);
  }
  Py_XDECREF(entry);
  Py_XDECREF(objection);
  Tensor t;
  if (objection != Py_False || api->describe(value, &t) || t.device_type != arrays->device_type ||
      (arrays->device_id >= 0 && t.device_id != arrays->device_id) ||
      (p->dtype && t.dtype != p->dtype) || (t.dtype & 255) == DLPACK_COMPLEX)
    return false;
  for (int axis = t.ndim - 1; axis >= 0; size *= (Word)t.shape[axis--])
    if (t.strides && t.shape[axis] > 1 && (Word)t.strides[axis] != size) return false;
  *nbytes += size * (t.dtype >> 8 & 255) * (t.dtype >> 16) / 8;
  *word = t.data + t.byte_offset;
  return *word > lowest &&
         (!stream ||
          (!api->current_stream(t.device_type, t.device_id, &current) && current == *stream));
}

// ---- A checked function

typedef struct {
  PyObject *general, *judge, *out_type;
  PyObject* outs;  // a list that owns what each parameter knows of its last OUT
  Word function;
  int success;
  Arrays arrays;
  Py_ssize_t count;
  Parameter parameters[MOST];
} Function;

typedef struct {
  int code;
  // clang-format off
  union { Word word; int32_t integer; float single; double real; } number;
  // clang-format on
  PyObject *variable, *read;
} Output;

static bool start_output(Function* f, Py_ssize_t i, PyObject* out, Output* output, Word* word) {
  Parameter* p = f->parameters + i;
  if (out != p->out) {
    PyObject* about = PyObject_CallFunctionObjArgs(p->describe_out, out, NULL);
    if (!about) return false;
    PyObject* old = Py_NewRef(PyList_GetItem(f->outs, i));  // let go last: that may run Python
    PyList_SetItem(f->outs, i, about);
    bool ok = PyArg_ParseTuple(about, "OCOO", &p->out, &p->code, &p->new_variable, &p->read);
    if (!ok) p->out = NULL;
    Py_DECREF(old);
    if (!ok || out != p->out) return false;
  }
  *output = (Output){.code = p->code};
  *word = (Word)&output->number;
  if (p->code != 'O') return p->code != '-';
  PyObject *new_variable = Py_NewRef(p->new_variable), *read = Py_NewRef(p->read);
  output->variable = PyObject_CallNoArgs(new_variable);
  Py_DECREF(new_variable);
  if (output->variable && read_ctypes(output->variable, false, word))
    return output->read = read, true;
  Py_XDECREF(output->variable);
  Py_DECREF(read);
  return false;
}

static PyObject* read_output(const Output* output) {
  if (output->code == 'i') return PyLong_FromLong(output->number.integer);
  if (output->code == 'l') return PyLong_FromLongLong((long long)output->number.word);
  if (output->code == 'f') return PyFloat_FromDouble(output->number.single);
  if (output->code == 'd') return PyFloat_FromDouble(output->number.real);
  if (output->code == 'O')
    return PyObject_CallFunctionObjArgs(output->read, output->variable, NULL);
  return PyLong_FromUnsignedLongLong(output->number.word);
}

static PyObject* read_outputs(const Output* outputs, int count) {
  if (count == 1) return read_output(outputs);
  PyObject *results = PyTuple_New(count), *result;
  for (int i = 0; results && i < count; i++)
    if (!(result = read_output(outputs + i)) || PyTuple_SetItem(results, i, result))
      Py_CLEAR(results);
  return results;
}

static PyObject* call_function(PyObject* self, PyObject* const* values, Py_ssize_t count,
                               PyObject* names) {
  Function* f = state_of(self);
  Word words[MOST], nbytes = 0;
  Output outputs[MOST];
  PyObject* result;
  int outs = 0;
  bool ok = !names && count == f->count;
  for (Py_ssize_t i = 0; ok && i < count; i++) {
    const Parameter* p = f->parameters + i;
    if ((PyObject*)Py_TYPE(values[i]) == f->out_type)
      outs += ok = start_output(f, i, values[i], outputs + outs, words + i);
    else
      ok = read_plain(p, values[i], words + i) ||
           (p->takes_arrays && !PyErr_Occurred() &&
            read_array(&f->arrays, p, values[i], NULL, words + i, &nbytes));
  }
  if (ok) {
    PyThreadState* thread = PyEval_SaveThread();
    int status = call_c(f->function, words, count);
    PyEval_RestoreThread(thread);
    if (status != f->success)
      result = PyObject_CallFunction(f->judge, "ii", status, outs);
    else
      result = outs ? read_outputs(outputs, outs) : PyLong_FromLong(status);
  } else {
    result = fall_back(f->general, values, count, names);
  }
  while (outs--) {
    Py_XDECREF(outputs[outs].variable);
    Py_XDECREF(outputs[outs].read);
  }
  return result;
}

static PyObject* new_function(PyObject* Py_UNUSED(module), PyObject* about) {
  static PyMethodDef method = METHOD(call_function, METH_FASTCALL | METH_KEYWORDS);
  Function f = {0};
  PyObject* parameters;
  if (!PyArg_ParseTuple(about, "OOOO!Ki(Oii)O!", &f.general, &f.judge, &f.out_type, &PyList_Type,
                        &f.outs, &f.function, &f.success, &f.arrays.apis, &f.arrays.device_type,
                        &f.arrays.device_id, &PyTuple_Type, &parameters) ||
      (f.count = read_parameters(parameters, f.parameters)) < 0)
    return NULL;
  return new_builtin(&method, &f, sizeof f, about);
}

// ---- The device layer's calls

// A call goes ahead only if `read_identity(NULL, &n)` succeeds, and gives `identity`.
typedef struct {
  Word read_identity, identity;
} Context;

static bool is_current(const Context* context) {
  Word identity = 0;
  return !((int (*)(void*, Word*))context->read_identity)(NULL, &identity) &&
         identity == context->identity;
}

typedef struct {
  PyObject *general, *judge, *function_type, *pointer_types, *reference_type;
  Py_ssize_t reference_offset;  // of the word in what `byref` makes
  Context context;
  Word exchange;  // if not 0, it is called with the address of `mode` before and after
  int mode;
} Guard;

// call(function, *arguments), where the function is one of ctypes' that has no `argtypes`.
static PyObject* guarded_call(PyObject* self, PyObject* const* values, Py_ssize_t count) {
  const Guard* g = state_of(self);
  Word function = 0, words[MOST];
  bool ok = 0 < count && count <= MOST &&
            PyObject_TypeCheck(values[0], (PyTypeObject*)g->function_type) &&
            read_ctypes(values[0], true, &function);
  for (Py_ssize_t i = 1; ok && i < count; i++) {
    words[i - 1] = 0;
    if ((PyObject*)Py_TYPE(values[i]) == g->reference_type)
      memcpy(words + i - 1, (char*)values[i] + g->reference_offset, sizeof(Word));
    else if (values[i] != Py_None && !in_range(values[i], INT_MIN, INT_MAX, words + i - 1))
      ok = PyObject_IsInstance(values[i], g->pointer_types) > 0 &&
           read_ctypes(values[i], true, words + i - 1);
  }
  int status = 0, mode = g->mode;
  if (ok) {
    PyThreadState* thread = PyEval_SaveThread();
    if ((ok = is_current(&g->context))) {
      if (g->exchange) ((int (*)(int*))g->exchange)(&mode);
      status = call_c(function, words, count - 1);
      if (g->exchange) ((int (*)(int*))g->exchange)(&mode);
    }
    PyEval_RestoreThread(thread);
  }
  if (!ok) return fall_back(g->general, values, count, NULL);
  return status ? PyObject_CallFunction(g->judge, "Oi", values[0], status) : PyLong_FromLong(0);
}

static PyObject* new_guard(PyObject* Py_UNUSED(module), PyObject* about) {
  static PyMethodDef method = METHOD(guarded_call, METH_FASTCALL);
  Guard g;
  if (!PyArg_ParseTuple(about, "OOO!OOn(KK)Ki", &g.general, &g.judge, &PyType_Type,
                        &g.function_type, &g.pointer_types, &g.reference_type, &g.reference_offset,
                        &g.context.read_identity, &g.context.identity, &g.exchange, &g.mode))
    return NULL;
  return new_builtin(&method, &g, sizeof g, about);
}

typedef struct {
  PyObject *general, *judge, *launches, *device, *captures, *buffer_type, *stream_type;
  PyObject* is_current;  // asked in place of `context`, unless it is None
  Context context;
  Word function;
  int is_bound, grid_at, stream_at, table_at;  // where those go among the driver's arguments
  Arrays arrays;
  Py_ssize_t count;
  Parameter parameters[MOST];
} Launch;

// The references that a launch holds until the driver has the work, whoever closes what meanwhile.
typedef struct {
  PyObject* objects[MOST + 8];
  int count;
} Held;

static PyObject* hold(Held* held, PyObject* object) {
  return held->objects[held->count++] = object;
}

static bool attribute_is(PyObject* object, PyObject* name, PyObject* wanted) {
  PyObject* value = PyObject_GetAttr(object, name);
  Py_XDECREF(value);
  return value == wanted;
}

static bool read_buffer(const Parameter* p, PyObject* buffer, PyObject* key, Held* held,
                        Word* word) {
  PyObject *memory = hold(held, PyObject_GetAttr(buffer, name__handle)), *found = NULL;
  if (!memory || !attribute_is(memory, name_last_stream, key)) return false;
  bool ok = p->elements == Py_None || ((found = PyObject_GetAttr(memory, name_element)) &&
                                       PySequence_Contains(p->elements, found) > 0);
  Py_CLEAR(found);
  ok = ok && in_range(found = PyObject_GetAttr(buffer, name__address), 0, LLONG_MAX, word);
  Py_XDECREF(found);
  return ok;
}

static bool read_real(const Parameter* p, PyObject* value, Word* word) {
  double real = PyFloat_AsDouble(value);
  if (p->real == 'd') return memcpy(word, &real, sizeof real), true;
  if (p->real != 'f' || !(-FLT_MAX <= real && real <= FLT_MAX)) return false;
  return memcpy(word, &(float){(float)real}, sizeof(float)), true;
}

// Fills the driver's arguments, but for the table, and gives the stream. `launches.driver_calls`
// has, for each block: those arguments, the most blocks, the stream, the kernel and the program.
static PyObject* read_shape(const Launch* l, PyObject* keywords, Held* held, Word* words) {
  PyObject *grid = NULL, *block = Py_None, *named = NULL, *calls, *call, *stream, *raw;
  if (!l->is_bound) {
    if (!keywords || !(grid = PyDict_GetItem(keywords, name_grid))) return NULL;
    if (!(block = PyDict_GetItem(keywords, name_block)) || !PyLong_CheckExact(block)) return NULL;
    named = PyDict_GetItem(keywords, name_stream);
  }
  if ((keywords ? PyDict_Size(keywords) : 0) != (grid ? 2 : 0) + (named != NULL) ||
      !(calls = hold(held, PyObject_GetAttr(l->launches, name_driver_calls))) ||
      !(call = hold(held, PyObject_GetItem(calls, block))) || call == Py_None)
    return NULL;
  memcpy(words, PyBytes_AsString(PyTuple_GetItem(call, 0)), LAUNCH_WORDS * sizeof(Word));
  if (grid && !in_range(grid, 1, PyLong_AsLongLong(PyTuple_GetItem(call, 1)), words + l->grid_at))
    return NULL;
  stream = PyTuple_GetItem(call, 2);
  if (named && named != Py_None &&
      ((PyObject*)Py_TYPE(named) != l->stream_type ||
       !(stream = hold(held, PyObject_GetAttr(named, name__handle))) ||
       !attribute_is(stream, name_device, l->device)))
    return NULL;
  bool ok = attribute_is(PyTuple_GetItem(call, 3), name_is_dropped, Py_False) &&
            attribute_is(PyTuple_GetItem(call, 4), name_is_dropped, Py_False) &&
            attribute_is(stream, name_is_dropped, Py_False) &&
            (raw = hold(held, PyObject_GetAttr(stream, name_value))) &&
            (raw == Py_None || read_ctypes(raw, true, words + l->stream_at));
  return ok ? stream : NULL;
}

// The work is queued, so the stream must keep its arrays even if Ctrl-C strikes.
static PyObject* keep_arrays(PyObject* stream, PyObject* arrays, Word nbytes) {
  PyObject *size = PyLong_FromUnsignedLongLong(nbytes), *kind, *error, *trace;
  PyObject* result =
      size ? PyObject_CallMethodObjArgs(stream, name_keep, arrays, size, NULL) : NULL;
  Py_XDECREF(size);
  if (result || !PyErr_ExceptionMatches(PyExc_KeyboardInterrupt)) return result;
  PyErr_Fetch(&kind, &error, &trace);
  Py_XDECREF(PyObject_CallMethod(stream, "keep", "Oi", arrays, 0));
  PyErr_Restore(kind, error, trace);
  return NULL;
}

static PyObject* launch(PyObject* self, PyObject* values, PyObject* keywords) {
  const Launch* l = state_of(self);
  Word words[MOST], arguments[MOST], nbytes = 0, *table[MOST];
  Held held;
  held.count = 0;
  PyObject *stream = NULL, *key = NULL, *arrays = NULL, *result;
  bool ok = PyTuple_Size(values) == l->count && (stream = read_shape(l, keywords, &held, words)) &&
            (key = hold(&held, PyObject_GetAttr(stream, name_key)));
  for (Py_ssize_t i = 0; ok && i < l->count; i++) {
    const Parameter* p = l->parameters + i;
    PyObject* value = PyTuple_GetItem(values, i);
    Word* word = table[i] = arguments + i;
    if (PyFloat_CheckExact(value))
      ok = read_real(p, value, word);
    else if (p->takes_arrays && (PyObject*)Py_TYPE(value) == l->buffer_type)
      ok = read_buffer(p, value, key, &held, word);
    else if (!read_plain(p, value, word))
      ok = p->takes_arrays && !PyErr_Occurred() &&
           read_array(&l->arrays, p, value, words + l->stream_at, word, &nbytes) &&
           (arrays || (arrays = hold(&held, PyList_New(0)))) && !PyList_Append(arrays, value);
  }
  ok = ok &&
       (l->is_current == Py_None || hold(&held, PyObject_CallNoArgs(l->is_current)) == Py_True);
  int status = 0;
  if ((ok = ok && attribute_is(stream, name_is_shared, Py_False) && !PyDict_Size(l->captures))) {
    words[l->table_at] = (Word)table;
    PyThreadState* thread = PyEval_SaveThread();
    if ((ok = l->is_current != Py_None || is_current(&l->context)))
      status = call_c(l->function, words, LAUNCH_WORDS);
    PyEval_RestoreThread(thread);
  }
  if (!ok)
    result = may_fall_back() ? PyObject_Call(l->general, values, keywords) : NULL;
  else if (status)
    result = PyObject_CallFunction(l->judge, "i", status);
  else
    result = arrays ? keep_arrays(stream, arrays, nbytes) : Py_NewRef(Py_None);
  while (held.count) Py_XDECREF(held.objects[--held.count]);
  return result;
}

static PyObject* new_launch(PyObject* Py_UNUSED(module), PyObject* about) {
  static PyMethodDef method = METHOD(launch, METH_VARARGS | METH_KEYWORDS);
  Launch l = {0};
  PyObject* parameters;
  if (!PyArg_ParseTuple(about, "OOOOO!OOO(KK)Kp(iii)(Oii)O!", &l.general, &l.judge, &l.launches,
                        &l.device, &PyDict_Type, &l.captures, &l.buffer_type, &l.stream_type,
                        &l.is_current, &l.context.read_identity, &l.context.identity, &l.function,
                        &l.is_bound, &l.grid_at, &l.stream_at, &l.table_at, &l.arrays.apis,
                        &l.arrays.device_type, &l.arrays.device_id, &PyTuple_Type, &parameters) ||
      (l.count = read_parameters(parameters, l.parameters)) < 0)
    return NULL;
  return new_builtin(&method, &l, sizeof l, about);
}

static PyMethodDef methods[] = {METHOD(new_function, METH_VARARGS),
                                METHOD(new_guard, METH_VARARGS),
                                METHOD(new_launch, METH_VARARGS),
                                {0}};
static PyModuleDef definition = {PyModuleDef_HEAD_INIT, "gpuctypes_speedups", .m_size = -1,
                                 .m_methods = methods};

PyMODINIT_FUNC PyInit_gpuctypes_speedups(void) {
#define INTERN(name) \
  if (!(name_##name = PyUnicode_InternFromString(#name))) return NULL;
  NAMES(INTERN)
  PyObject* module = PyModule_Create(&definition);
  if (module && PyModule_AddStringConstant(module, "__version__", VERSION)) Py_CLEAR(module);
  return module;
}
