/* Tells the page what is thrown, and so where. By the time that it is known to be uncaught, both are gone. */
struct type_info {
  void *methods;
  const char *name;
};

__attribute__((import_name("threw"))) void leitai_threw(const char *type);
_Noreturn void __real___cxa_throw(void *, struct type_info *, void *);

_Noreturn void __wrap___cxa_throw(void *exception, struct type_info *type, void *destructor) {
  leitai_threw(type->name);
  __real___cxa_throw(exception, type, destructor);
}
