<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain or homepage, so the id is under the reserved name "local". -->
  <id>local.tictactoe.TicTacToe</id>
  <name>Tic-Tac-Toe</name>
  <summary>Play a friend or the computer, with a coach that says why</summary>
  <developer_name>The Tic-Tac-Toe contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Noughts and crosses against a friend, here or on another device, or four levels of computer. A coach explains
      its hints, finds the move that decided a round, and teaches you never to lose.
    </p>
    <p>
      When three by three is always a tie, there are misère, bigger boards, five in a row and Ultimate. Everything
      works by mouse, touch, keyboard or screen reader.
    </p>
  </description>
  <launchable type="desktop-id">tictactoe.desktop</launchable>
  <provides>
    <binary>tictactoe</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
