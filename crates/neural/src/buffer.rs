use std::ops::{Deref, DerefMut};

const CACHE_LINE: usize = 64;

/// Zeroed floats that start on a cache line, so that no vector straddles two.
///
/// The system backs zeroed memory only once it is touched, so room for the
/// largest grid costs nothing while a small one is in use.
pub(crate) struct Buffer {
    floats: Vec<f32>,
    start: usize,
}

impl Buffer {
    pub(crate) fn zeroed(len: usize) -> Self {
        let mut floats = vec![0.0; len + CACHE_LINE / size_of::<f32>()];
        let start = floats.as_ptr().addr().wrapping_neg() % CACHE_LINE / size_of::<f32>();
        floats.truncate(start + len);
        Self { floats, start }
    }
}

impl Deref for Buffer {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.floats[self.start..]
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.floats[self.start..]
    }
}
