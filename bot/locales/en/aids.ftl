## What a ready hand wins on

waits-any = { $tiles } ({ $unseen } unseen)
waits-drawn = { $drawn } ({ $unseen } unseen), self-draw only
waits-mixed = { $tiles }; self-draw only: { $drawn } ({ $unseen } unseen in all)
waits-each = { $tile } ×{ $unseen }
waits-kinds = { $count } kinds

## Ready hints on the panel

outlook-wins-on = Waiting on { $waits }
outlook-discard = Throw { $tiles }: wait on { $waits }
outlook-or = {" or "}
outlook-throw-any = Tap a tile below to throw it
text-ready = { $tile } (leaves you ready)
picture-ready = ↑
doubt-picked = Throw { $tile }?

## A hint on the panel

hint-runner-up = **{ $action }:** { $why }
coach-far-counted = { $steps } from ready; { $unseen } unseen { $unseen ->
    [one] tile helps
   *[other] tiles help
}

## Taking a move back

button-take-back = Take back my last move
take-back-about = A hand with a move taken back counts in no statistics.
take-back-done = Your move was taken back.
refusal-take-back-alone = A move can be taken back only when you practise alone against computers.
refusal-take-back-late = That move can no longer be taken back. While a hand lasts, open ⋯ again for your latest one.

## A person's switches

settings-ready-hints-true = Ready hints: on
settings-ready-hints-false = Ready hints: off
settings-two-taps-false = One tap throws a tile
settings-two-taps-true = Pick a tile, then throw it
settings-prompt-messages-false = New message each move: slow paces
settings-prompt-messages-true = New message each move: always

## A table's terms

term-ready_hints = Ready hints
term-ready_hints-true = Ready hints for whoever wants them
term-ready_hints-false = No ready hints for anybody
term-more_time = More time for one player
term-more_time-none = The same time for everybody
term-more_time-note = { $times } times as long for each move, unless the game is played over days
more-time = { $name } has more time: { $turn } a turn, { $claim } a claim
motion-more_time = Give { $name } more time
motion-usual_time = Put { $name } back on the usual time
