# What a C++ exception and a `longjmp` are thrown as. Each carries a pointer.
.tagtype __cpp_exception i64
.globl __cpp_exception
__cpp_exception:

.tagtype __c_longjmp i64
.globl __c_longjmp
__c_longjmp:
