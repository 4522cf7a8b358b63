//! The files that stand in for what a student's own compiler has.

/// Each file's path and text, for the include path of C and C++ and the module path of Python.
/// `prelude.h` is included before every source. `bits/stdc++.h` defers to the compiler's own.
pub fn headers() -> &'static [(&'static str, &'static str)] {
    &[
        ("prelude.h", include_str!("include/prelude.h")),
        ("leitai.h", include_str!("include/leitai.h")),
        ("leitai.py", include_str!("include/leitai.py")),
        ("bits/stdc++.h", include_str!("include/bits/stdc++.h")),
        ("stdafx.h", include_str!("include/stdafx.h")),
        ("pch.h", include_str!("include/stdafx.h")),
        ("conio.h", include_str!("include/conio.h")),
        ("tchar.h", include_str!("include/tchar.h")),
        ("windows.h", include_str!("include/windows.h")),
        ("Windows.h", include_str!("include/windows.h")),
        ("msvcrt.py", include_str!("include/msvcrt.py")),
    ]
}
