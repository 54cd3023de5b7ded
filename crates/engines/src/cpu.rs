//! Run-time choice of the instruction set.

use fearless_simd::Level;

/// The instructions that kernels may use.
#[derive(Clone, Copy, Debug)]
pub struct Cpu(Level);

impl Cpu {
    /// The best that this processor has.
    pub fn detect() -> Self {
        Self(Level::new())
    }

    /// Only what every processor of this architecture has.
    pub fn portable() -> Self {
        Self(Level::baseline())
    }

    /// Without AVX-512, so that a test can try the path that other processors take.
    #[must_use]
    pub fn narrower(self) -> Self {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx2) = self.0.as_avx2() {
            return Self(Level::Avx2(avx2));
        }
        self
    }

    /// For kernels that are written with explicit vectors.
    pub fn level(self) -> Level {
        self.0
    }

    /// Runs plain code compiled with AVX2, BMI2 and POPCNT where they exist. Only what is inlined
    /// into `kernel` gains, so mark the closure and its callees `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx2) = self.0.as_avx2() {
            return fearless_simd::Simd::vectorize(avx2, kernel);
        }
        kernel()
    }
}
