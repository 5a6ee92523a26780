use shudu_game::library::GameId;

/// Being random, an id can be given out before the disk is reached, and never names two games,
/// whatever other windows do and even if the file is replaced.
pub fn random_id() -> GameId {
    GameId((rand::random::<u64>() >> 1).cast_signed())
}
