<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku-sdk">
    <comment>Sudoku puzzle</comment>
    <comment xml:lang="zh">数独题目</comment>
    <comment xml:lang="ja">数独の問題</comment>
    <comment xml:lang="es">sudoku</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
  </mime-type>
  <mime-type type="application/x-sudoku-ss">
    <comment>Simple Sudoku puzzle</comment>
    <comment xml:lang="zh">Simple Sudoku 题目</comment>
    <comment xml:lang="ja">Simple Sudoku の問題</comment>
    <comment xml:lang="es">sudoku de Simple Sudoku</comment>
    <sub-class-of type="text/plain"/>
    <!-- Scheme source has this extension too, and keeps it unless the lines of a grid follow. -->
    <glob pattern="*.ss" weight="40"/>
    <magic priority="40">
      <match type="string" offset="0:2" value="*-----------*"/>
      <match type="string" offset="3" value="|">
        <match type="string" offset="7" value="|"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-sudoku-sdx">
    <comment>Sudoku puzzle with notes</comment>
    <comment xml:lang="zh">带笔记的数独题目</comment>
    <comment xml:lang="ja">メモ付きの数独の問題</comment>
    <comment xml:lang="es">sudoku con notas</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdx"/>
  </mime-type>
  <mime-type type="application/x-sudoku-sdm">
    <comment>Sudoku collection</comment>
    <comment xml:lang="zh">数独题集</comment>
    <comment xml:lang="ja">数独の問題集</comment>
    <comment xml:lang="es">colección de sudokus</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdm"/>
  </mime-type>
  <mime-type type="application/x-opensudoku">
    <comment>OpenSudoku collection</comment>
    <comment xml:lang="zh">OpenSudoku 题集</comment>
    <comment xml:lang="ja">OpenSudoku の問題集</comment>
    <comment xml:lang="es">colección de OpenSudoku</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
  <mime-type type="application/x-ipuz">
    <comment>ipuz puzzle</comment>
    <comment xml:lang="zh">ipuz 谜题</comment>
    <comment xml:lang="ja">ipuz のパズル</comment>
    <comment xml:lang="es">pasatiempo ipuz</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ipuz"/>
  </mime-type>
</mime-info>
