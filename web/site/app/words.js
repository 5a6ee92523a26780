// What the page says while the game itself cannot.

const LANGUAGES = ["en", "zh", "ja", "es"];

const WORDS = {
  title: ["Sudoku", "数独游戏", "数独", "Sudoku"],
  loading: ["Loading…", "正在加载…", "読み込み中…", "Cargando…"],
  noScreenReader: [
    "A screen reader cannot read this game in a browser. It can read the desktop program.",
    "在浏览器中，屏幕阅读器无法朗读本游戏；桌面版可以。",
    "ブラウザ版はスクリーンリーダーで読み上げられません。デスクトップ版は対応しています。",
    "Un lector de pantalla no puede leer este juego en el navegador. Sí puede leer el programa de escritorio.",
  ],
  noWebAssembly: [
    "This game needs WebAssembly, which this browser lacks or has turned off.",
    "本游戏需要 WebAssembly，但此浏览器不支持或已将其关闭。",
    "このゲームには WebAssembly が必要ですが、このブラウザでは使えないか、無効になっています。",
    "Este juego necesita WebAssembly, que este navegador no tiene o ha desactivado.",
  ],
  noWebGl: [
    "This game needs WebGL 2, which this browser lacks or has turned off.",
    "本游戏需要 WebGL 2，但此浏览器不支持或已将其关闭。",
    "このゲームには WebGL 2 が必要ですが、このブラウザでは使えないか、無効になっています。",
    "Este juego necesita WebGL 2, que este navegador no tiene o ha desactivado.",
  ],
  notLoaded: [
    "The game could not be loaded. Check the connection.",
    "无法加载游戏，请检查网络连接。",
    "ゲームを読み込めませんでした。接続を確認してください。",
    "No se ha podido cargar el juego. Comprueba la conexión.",
  ],
  stopped: [
    "The game has stopped. What was saved is safe.",
    "游戏已停止。已保存的内容不会丢失。",
    "ゲームが停止しました。保存済みの内容は残っています。",
    "El juego se ha detenido. Lo guardado está a salvo.",
  ],
  reload: ["Try again", "重试", "再試行", "Reintentar"],
  movedAway: [
    "The game is open in another tab now.",
    "游戏已在另一个标签页中打开。",
    "ゲームは別のタブで開かれています。",
    "El juego está abierto ahora en otra pestaña.",
  ],
  playHere: ["Play here", "在这里玩", "ここで遊ぶ", "Jugar aquí"],
  otherTabSilent: [
    "The game is open in another tab, which does not answer. Close that tab to play here.",
    "游戏已在另一个标签页中打开，但它没有响应。关闭那个标签页后即可在这里玩。",
    "ゲームは別のタブで開かれていますが、応答がありません。そのタブを閉じると、ここで遊べます。",
    "El juego está abierto en otra pestaña, que no responde. Ciérrala para jugar aquí.",
  ],
  otherTabUnsaved: [
    "Another tab has moves that could not be saved. Go on playing there, or close it to play here.",
    "另一个标签页中有未能保存的步骤。请在那里继续，或关闭它后在这里玩。",
    "別のタブに保存できていない手があります。そちらで続けるか、そのタブを閉じてここで遊んでください。",
    "Otra pestaña tiene jugadas que no se han podido guardar. Sigue jugando allí, o ciérrala para jugar aquí.",
  ],
};

/** @typedef {keyof typeof WORDS} Word */

/**
 * In the page's language, or else in English.
 * @param {Word} word
 */
export function say(word) {
  const language = document.documentElement.lang.split("-")[0];
  return WORDS[word][Math.max(0, LANGUAGES.indexOf(language))];
}
