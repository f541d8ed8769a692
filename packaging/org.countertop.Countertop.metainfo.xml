<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.countertop.Countertop</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Countertop</name>
  <summary>Watch a program's counters and call stacks while it runs</summary>
  <summary xml:lang="de">Zähler und Aufrufstapel eines Programms beobachten, während es läuft</summary>
  <summary xml:lang="zh-CN">在程序运行时查看其计数器和调用栈</summary>
  <description>
    <p>
      Countertop is a live performance monitor. Double-click a process, watch its counters for each CPU and thread,
      drag over a spike, and read the call stacks that caused it while the program is still running.
    </p>
    <p>
      It shows where threads wait, goes on to the line of code, compares two runs, and opens the files of perf and pprof.
    </p>
  </description>
  <launchable type="desktop-id">org.countertop.Countertop.desktop</launchable>
  <provides>
    <binary>countertop</binary>
    <mediatype>application/x-countertop-session</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.1" date="2027-01-02"/>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
