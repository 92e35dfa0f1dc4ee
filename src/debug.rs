//! `Debug` for the types that hold closures or bulky tables.

/// Implements `Debug` with the type's name alone, and so with no bound on its parameters.
macro_rules! debug_by_name {
    ([$($generics:tt)*] $name:ident $($arguments:tt)*) => {
        impl<$($generics)*> core::fmt::Debug for $name $($arguments)* {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}
pub(crate) use debug_by_name;
