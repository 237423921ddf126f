<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-annealscope-experiment">
    <comment>AnnealScope experiment</comment>
    <comment xml:lang="ja">AnnealScope の実験</comment>
    <sub-class-of type="application/json"/>
    <icon name="annealscope"/>
    <glob pattern="*.anneal"/>
  </mime-type>
</mime-info>
