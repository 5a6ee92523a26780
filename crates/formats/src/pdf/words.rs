//! The few words on a sheet. A test holds them to the app's translations.

use shudu_engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Chinese,
    English,
    Japanese,
    Spanish,
}

pub(super) struct Words {
    pub sudoku: &'static str,
    pub answer: &'static str,
    level: &'static str,
    levels: [&'static str; 6],
}

impl Words {
    pub fn level(&self, level: Level) -> String {
        let name = self.levels[usize::from(level.number()) - 1];
        let number = level.number().to_string();
        self.level.replace("{0}", &number).replace("{1}", name)
    }
}

impl Language {
    pub const ALL: [Self; 4] = [Self::Chinese, Self::English, Self::Japanese, Self::Spanish];

    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        ["zh", "en", "ja", "es"][self as usize]
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.code() == code)
    }

    pub(super) fn words(self) -> Words {
        match self {
            Self::Chinese => Words {
                sudoku: "数独",
                answer: "答案",
                level: "难度{0}：{1}",
                levels: ["简单", "中等", "困难", "专家", "大师", "极限"],
            },
            Self::English => Words {
                sudoku: "Sudoku",
                answer: "Answer",
                level: "Level {0}: {1}",
                levels: ["Easy", "Medium", "Hard", "Expert", "Master", "Extreme"],
            },
            Self::Japanese => Words {
                sudoku: "数独",
                answer: "解答",
                level: "レベル{0}：{1}",
                levels: ["初級", "中級", "上級", "エキスパート", "マスター", "最難関"],
            },
            Self::Spanish => Words {
                sudoku: "Sudoku",
                answer: "Solución",
                level: "Nivel {0}: {1}",
                levels: ["Fácil", "Medio", "Difícil", "Experto", "Maestro", "Extremo"],
            },
        }
    }
}
