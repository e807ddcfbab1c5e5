### Games, levels and parts of the board.

title = 틱택토

game_classic = 클래식
game_four = 사목
game_misere = 거꾸로
game_five_by_five = 5×5
game_gomoku = 오목
game_gomoku_exact = 딱 5개 오목
game_ultimate = 얼티밋
game_vanishing = 사라지는 말

appeal_classic = 누구나 아는 빠른 한 판
appeal_four = 말을 떨어뜨려 4개를 이어요
appeal_vanishing = 오래된 말이 사라져 늘 빈칸이 있어요
appeal_ultimate = 내 수가 상대의 보드를 정해요
appeal_gomoku = 작전 짜기 좋고, 거의 안 비겨요
appeal_misere = 반대로! 3개를 이으면 져요
appeal_five_by_five = 4개 잇기, 함정이 더 많아요
appeal_custom = 보드도 규칙도 내 마음대로

rule_grid = { $width }×{ $height }, { $count }개 잇기
rule_misere = { $width }×{ $height }, { $count }개 이으면 패배
rule_exact = { $width }×{ $height }, 딱 { $count }개 잇기
rule_four = 말을 떨어뜨려 4개를 이으면 이겨요
rule_ultimate = 작은 보드 3개를 한 줄로 차지해요
rule_vanishing = 마지막에 둔 말 3개만 남아요

rules_grid = X와 O가 번갈아 빈칸에 말을 놓아요. 가로, 세로, 대각선 중 한 줄로 말 { $count }개를 먼저 이으면 이겨요. 그런 줄 없이 보드가 다 차면 무승부예요.
rules_misere = X와 O가 번갈아 빈칸에 말을 놓아요. 가로, 세로, 대각선 중 한 줄로 말 { $count }개를 먼저 이으면 져요. 그런 줄 없이 보드가 다 차면 무승부예요.
rules_exact = X와 O가 번갈아 빈칸에 말을 놓아요. 가로, 세로, 대각선 중 한 줄로 말을 딱 { $count }개 먼저 이으면 이겨요. 더 긴 줄은 인정되지 않아요. 이긴 사람 없이 보드가 다 차면 무승부예요.
rules_four = X와 O가 번갈아 세로줄 7개 중 하나에 말을 떨어뜨려요. 말은 가장 아래 빈칸까지 떨어져요. 가로, 세로, 대각선 중 한 줄로 말 4개를 먼저 이으면 이겨요. 그런 줄 없이 보드가 다 차면 무승부예요.
rules_vanishing = X와 O가 번갈아 빈칸에 말을 놓고, 3개를 한 줄로 이으면 이겨요. 말은 각자 3개까지만 남아요. 네 번째 말을 놓으면 가장 오래된 내 말이 사라져요. 그 말은 사라질 때까지 흐리게 보여요. 흐린 말이 있는 칸에는 둘 수 없고, 흐린 말로는 줄을 만들 수 없어요. 60수까지 줄이 생기지 않으면 무승부예요.
rules_ultimate = 작은 보드가 9개 있어요. 내가 둔 칸과 같은 위치의 보드로 상대를 보내요. 어느 보드에서든 왼쪽 위 칸에 두면, 상대는 왼쪽 위 보드에 둬야 해요. 누가 차지했거나 다 찬 보드는 닫히고, 닫힌 보드로 가게 되면 다른 보드 어디에나 둘 수 있어요. 보드 3개를 한 줄로 차지하면 이겨요. 그냥 다 찬 보드는 누구의 것도 아니고, 더 둘 곳이 없으면 무승부예요.

level_name =
    { $level ->
        [auto] 자동
        [easy] 쉬움
        [medium] 보통
        [hard] 어려움
       *[master] 고수
    }
character =
    { $opponent ->
        [easy] 병아리
        [medium] 고양이
        [hard] 여우
        [master] 부엉이
        [auto] 로봇
       *[other] { $opponent }
    }
level_in_classic =
    { $level ->
        [easy] 병아리는 아무 데나 둬요.
        [medium] 고양이는 이기고 막을 줄 알지만, 함정은 못 봐요.
        [hard] 여우는 영리하지만, 동시 공격에는 질 수 있어요.
       *[master] 부엉이는 절대 지지 않고, 함정도 파요.
    }
level_in_other_games =
    { $level ->
        [easy] 병아리는 작전 없이 둬요.
        [medium] 고양이는 바로 이기거나 막는 수를 놓치지 않아요.
        [hard] 여우는 몇 수 앞을 내다봐요.
       *[master] 부엉이는 최대한 멀리 내다봐요.
    }
master_in_vanishing = 부엉이는 완벽해요. 내가 먼저 둘 때만 이길 수 있어요.
master_in_four = 부엉이는 먼저 두면 항상 이겨요.
auto_manner = 로봇은 내 실력에 맞춰 둬요.
strength_name = 실력 { $strength }
medium_in_misere = 고양이는 피할 수만 있으면 줄을 만들지 않아요.

board_name =
    { $board ->
        [top_left] 왼쪽 위
        [top] 위쪽
        [top_right] 오른쪽 위
        [left] 왼쪽
       *[centre] 가운데
        [right] 오른쪽
        [bottom_left] 왼쪽 아래
        [bottom] 아래쪽
        [bottom_right] 오른쪽 아래
    }
mark_vanishes_next = 다음에는 { mark_place } { $mark }가 사라져요
mark_vanished = { $cell }에 있던 말이 사라졌어요.
column_and_row = { $column }열 { $row }행
moves_to_a_tie =
    { $moves ->
        [1] 이번이 마지막 수예요
       *[other] { $moves }수만 더 두면 무승부예요
    }
out_of_moves = { $moves }수 동안 줄이 생기지 않았어요
line_is_too_long = 너무 길어요! 딱 { $count }개여야 이겨요
