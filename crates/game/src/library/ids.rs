//! The names of games and of requests.

/// Names a stored game, for every window.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GameId(pub i64);

/// How one window names a game to storage.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum GameKey {
    /// Started in this window; the number means nothing to any other.
    New(u32),
    Stored(GameId),
}

/// Pairs a result with its request, so that a late answer cannot replace a newer one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct RequestId(u32);

impl RequestId {
    pub(crate) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

impl From<RequestId> for u32 {
    fn from(request: RequestId) -> Self {
        request.0
    }
}
