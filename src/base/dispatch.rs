//! The one way to run code with instructions that not every processor has.
//!
//! An operation is written once, generic over a token. Steps that need particular instructions are
//! methods of a `Kernel` trait, which each area defines and implements for its tokens. At its
//! entry the operation calls [`dispatch!`], which compiles it for each token and picks one.
//!
//! **Everything that the operation calls in its hot loops must be `#[inline(always)]`.** A function
//! that is not inlined is compiled without the instructions, and then calls each intrinsic as a
//! function. To recurse, or to keep a part out of line, use [`call_with!`].
#![allow(unsafe_code)]

use super::cpu::Portable;
#[cfg(target_arch = "x86_64")]
use super::cpu::{Avx2, Avx2Pext, Avx512, Avx512Bits};

/// A token: proof that the processor has a set of instructions.
pub(crate) trait Cpu: Copy {
    /// Runs `work` in a function that is compiled with those instructions.
    fn enter<T>(self, work: impl FnOnce(Self) -> T) -> T;

    /// The same, and out of line even for a caller that has the instructions too.
    #[inline(never)]
    fn call<T>(self, work: impl FnOnce(Self) -> T) -> T {
        self.enter(work)
    }
}

/// `dispatch!(path, [Avx512, Avx2], |cpu| work)` runs `work` with the first of the listed tokens
/// that the path has, or else with [`Portable`].
///
/// Without a path it uses the current one, and is for calls of nanoseconds: the choice is a
/// comparison and a jump. That is because the process's first call runs the portable code, and only
/// then finds out about the processor.
macro_rules! dispatch {
    ([$($token:ident),+], |$cpu:pat_param| $work:expr) => {
        $crate::base::dispatch!(@ $crate::base::cpu::Level::so_far(), [$($token),+], |$cpu| $work, {
            $crate::base::cpu::CpuPath::current();
            $work
        })
    };
    (@ $level:expr, [$($token:ident),+], |$cpu:pat_param| $work:expr, $portable:expr) => {
        'done: {
            let _level = $level;
            $(
                #[cfg(target_arch = "x86_64")]
                if let Some(token) = $crate::base::cpu::$token::on(_level) {
                    break 'done $crate::base::Cpu::enter(token, #[inline(always)] move |$cpu| $work);
                }
            )+
            let token = $crate::base::cpu::Portable;
            break 'done $crate::base::Cpu::enter(token, #[inline(always)] move |$cpu| $portable);
        }
    };
    ($path:expr, [$($token:ident),+], |$cpu:pat_param| $work:expr) => {
        $crate::base::dispatch!(@ $crate::base::cpu::CpuPath::level($path), [$($token),+], |$cpu| $work, $work)
    };
}
pub(crate) use dispatch;

/// `call_with!(cpu, |cpu| work)` is [`Cpu::call`], with the closure inlined as it must be.
macro_rules! call_with {
    ($token:expr, |$cpu:pat_param| $work:expr) => {
        $crate::base::Cpu::call(
            $token,
            #[inline(always)]
            move |$cpu| $work,
        )
    };
}
pub(crate) use call_with;

impl Cpu for Portable {
    #[inline(never)]
    fn enter<T>(self, work: impl FnOnce(Self) -> T) -> T {
        work(self)
    }
}

/// Says for a token which instructions it adds to AVX2's.
macro_rules! token {
    ($token:ident $(, $features:literal)*) => {
        #[cfg(target_arch = "x86_64")]
        impl Cpu for $token {
            #[inline(always)]
            fn enter<T>(self, work: impl FnOnce(Self) -> T) -> T {
                #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
                $(#[target_feature(enable = $features)])*
                #[inline(never)]
                fn run<T>(work: impl FnOnce($token) -> T, token: $token) -> T {
                    work(token)
                }
                // SAFETY: the token proves the instructions.
                unsafe { run(work, self) }
            }
        }
    };
}

token!(Avx2);
token!(Avx2Pext);
token!(Avx512, "avx512f,avx512bw,avx512cd,avx512dq,avx512vl");
token!(
    Avx512Bits,
    "avx512f,avx512bw,avx512cd,avx512dq,avx512vl",
    "avx512vbmi,avx512vbmi2,avx512vpopcntdq"
);
