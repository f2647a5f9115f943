//! The choice of CPU path, made once at run time.
//!
//! A *token* such as `Avx2` can only be had from a [`CpuPath`], so holding one proves that its
//! instructions exist. `dispatch.rs` runs code with them.

use std::{
    env,
    ffi::CStr,
    sync::{
        OnceLock,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
};

/// Any processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Portable;

/// Proof of AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2 {
    pub(crate) has_fast_pext: bool,
    proof: (),
}

/// Proof of all that [`Avx2`] proves, on a processor whose PEXT is fast.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2Pext(());

/// Proof of all that [`Avx2`] proves, and of AVX-512 F, BW, CD, DQ and VL (Skylake and later).
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(Option<Avx512Bits>);

/// Proof of all that [`Avx512`] proves, and of VBMI, VBMI2 and VPOPCNTDQ (Ice Lake, Zen 4 and
/// later).
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512Bits(());

#[cfg(target_arch = "x86_64")]
impl Avx512 {
    /// The token for operations that have no AVX-512 kernel.
    pub fn avx2(self) -> Avx2 {
        Avx2 { has_fast_pext: true, proof: () }
    }

    /// The token for the later extensions, if this processor has them.
    pub fn bits(self) -> Option<Avx512Bits> {
        self.0
    }
}

#[cfg(target_arch = "x86_64")]
impl Avx512Bits {
    /// The token for the parts of a kernel that AVX-512 does not improve.
    pub fn avx2(self) -> Avx2 {
        Avx2 { has_fast_pext: true, proof: () }
    }

    /// The same, for kernels that use PEXT.
    pub(crate) fn pext(self) -> Avx2Pext {
        Avx2Pext(())
    }
}

/// A set of instructions that this processor can run. All paths give the same results.
///
/// ```
/// use destrier::{CpuPath, Perft, Position};
/// for path in CpuPath::available() {
///     assert_eq!(Perft::new().cpu_path(path).count(&Position::start(), 3)?, 8902);
/// }
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CpuPath {
    /// Plain Rust.
    Portable,
    /// 256-bit vectors and bit manipulation.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    /// The `avx2` code, and 512-bit kernels where they win.
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl CpuPath {
    /// The path in use: the fastest there is, unless `DESTRIER_CPU` names a lower one.
    #[inline]
    pub fn current() -> Self {
        static CURRENT: OnceLock<CpuPath> = OnceLock::new();
        *CURRENT.get_or_init(|| {
            let wish = env::var("DESTRIER_CPU").unwrap_or_default();
            let named =
                Self::available().find(|path| wish.trim().eq_ignore_ascii_case(path.name()));
            let path = named.or(Self::available().last()).unwrap_or(Self::Portable);
            CHOSEN.store(path.level().0, Relaxed);
            path
        })
    }

    /// Every path that runs here, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let faster = [x86::avx2().map(Self::Avx2), x86::avx512().map(Self::Avx512)];
        #[cfg(not(target_arch = "x86_64"))]
        let faster: [Option<Self>; 0] = [];
        [Self::Portable].into_iter().chain(faster.into_iter().flatten())
    }

    /// `portable`, `avx2` or `avx512`.
    pub fn name(self) -> &'static str {
        self.c_name().to_str().unwrap_or_default()
    }

    #[inline(always)]
    pub(crate) fn level(self) -> Level {
        Level(match self {
            Self::Portable => 0,
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(token) => 1 + u8::from(token.has_fast_pext),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(token) => 3 + u8::from(token.bits().is_some()),
        })
    }

    pub(crate) fn c_name(self) -> &'static CStr {
        match self {
            Self::Portable => c"portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => c"avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(_) => c"avx512",
        }
    }
}

/// Which tokens a path has, as one byte to compare: each level has those of the levels below.
#[derive(Clone, Copy)]
pub(crate) struct Level(u8);

static CHOSEN: AtomicU8 = AtomicU8::new(0);

impl Level {
    /// That of [`CpuPath::current`], or the portable one's until that has been called.
    #[inline(always)]
    pub fn so_far() -> Self {
        Self(CHOSEN.load(Relaxed))
    }
}

macro_rules! from_level {
    ($least:literal: $token:ident = $value:expr) => {
        #[cfg(target_arch = "x86_64")]
        impl $token {
            #[inline(always)]
            pub(crate) fn on(level: Level) -> Option<Self> {
                (level.0 >= $least).then_some($value(level.0))
            }
        }
    };
}

from_level!(1: Avx2 = |level| Self { has_fast_pext: level >= 2, proof: () });
from_level!(2: Avx2Pext = |_| Self(()));
from_level!(3: Avx512 = |level| Self(Avx512Bits::on(Level(level))));
from_level!(4: Avx512Bits = |_| Self(()));

/// Asks for an item to be brought into the cache. Any address will do.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
#[allow(unsafe_code, unused_unsafe, reason = "the intrinsic is safe only in newer Rust")]
pub(crate) fn prefetch<T>(item: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(item.cast());
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::__cpuid;

    use super::{Avx2, Avx512, Avx512Bits};

    macro_rules! has {
        ($($feature:tt),+) => { $(is_x86_feature_detected!($feature))&&+ };
    }

    pub fn avx2() -> Option<Avx2> {
        has!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt")
            .then(|| Avx2 { has_fast_pext: !pext_is_slow(), proof: () })
    }

    pub fn avx512() -> Option<Avx512> {
        avx2()?;
        let bits = has!("avx512vbmi", "avx512vbmi2", "avx512vpopcntdq").then_some(Avx512Bits(()));
        has!("avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl").then_some(Avx512(bits))
    }

    /// Before Zen 3 (family 0x19), AMD's PEXT and PDEP are microcode and take up to 300 cycles.
    #[allow(unsafe_code, unused_unsafe, reason = "`__cpuid` is safe only in newer Rust")]
    fn pext_is_slow() -> bool {
        // SAFETY: every x86-64 processor has CPUID's leaves 0 and 1.
        let (vendor, signature) = unsafe { (__cpuid(0).ebx.to_le_bytes(), __cpuid(1).eax) };
        let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
        matches!(&vendor, b"Auth" | b"Hygo") && family < 0x19
    }
}
