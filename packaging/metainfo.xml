<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.shudu.shudu</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND LicenseRef-Slint-Royalty-free-2.0</project_license>
  <name>Shudu</name>
  <name xml:lang="zh">数独游戏</name>
  <name xml:lang="ja">数独</name>
  <summary>Play, learn and print Sudoku puzzles</summary>
  <summary xml:lang="zh">玩数独、学技巧、打印题目</summary>
  <summary xml:lang="ja">数独を解いて、学んで、印刷できます</summary>
  <summary xml:lang="es">Juega, aprende e imprime sudokus</summary>
  <description>
    <p>An offline Sudoku for keyboard, mouse and touch. Every puzzle it makes has one solution and needs no guess. It explains its hints, saves every move, opens puzzle files and prints sheets.</p>
    <p xml:lang="zh">完全离线的数独游戏，可用键盘、鼠标或触摸屏来玩。生成的每道题都有唯一解，无需猜测。提示附有讲解，每一步都会自动保存，还能打开题目文件和打印题目。</p>
    <p xml:lang="ja">キーボード、マウス、タッチで遊べるオフラインの数独です。作られる問題はどれも答えが一つで、当て推量は要りません。ヒントの解説、一手ごとの保存、問題ファイルの読み込み、印刷に対応しています。</p>
    <p xml:lang="es">Un sudoku sin conexión para teclado, ratón y pantalla táctil. Cada sudoku que crea tiene una sola solución y se resuelve sin adivinar. Explica sus pistas, guarda cada jugada, abre archivos de sudokus e imprime hojas.</p>
  </description>
  <launchable type="desktop-id">shudu.desktop</launchable>
  <provides>
    <binary>shudu</binary>
    <binary>shudu-cli</binary>
    <mediatype>application/x-sudoku-sdk</mediatype>
    <mediatype>application/x-sudoku-ss</mediatype>
    <mediatype>application/x-sudoku-sdx</mediatype>
    <mediatype>application/x-sudoku-sdm</mediatype>
    <mediatype>application/x-opensudoku</mediatype>
    <mediatype>application/x-ipuz</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DAY@"/>
  </releases>
</component>
