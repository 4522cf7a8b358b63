//! Ways to say what an item must be, so that the compiler checks it.

use leitai::settings::Named;
pub use serde::Serialize;
pub use std::fmt::{Debug, Display};
pub use std::panic::{RefUnwindSafe, UnwindSafe};

pub trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

/// What every enum with named variants derives.
pub trait NamedEnum: AutoTraits + Named + Debug + Eq + Serialize {}
impl<T: AutoTraits + Named + Debug + Eq + Serialize> NamedEnum for T {}

pub fn is<T>(_: T) {}

macro_rules! implements {
    ($type:ty, $($bounds:tt)+) => {{
        fn check<T: $($bounds)+>() {}
        check::<$type>();
    }};
}

/// An enum without fields has exactly these variants, which `as` numbers from 0 in this order.
macro_rules! variants {
    ($enum:ty, [$($variant:ident),+ $(,)?]) => {
        let _ = |it: $enum| match it {
            $(<$enum>::$variant => {})+
        };
        const _: () = {
            let numbers = [$(<$enum>::$variant as usize),+];
            let mut index = 0;
            while index < numbers.len() {
                assert!(numbers[index] == index);
                index += 1;
            }
        };
    };
}
