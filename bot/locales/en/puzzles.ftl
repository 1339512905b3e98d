name-puzzle = puzzle
command-puzzle = Puzzles: what does it wait on, and what would you throw?
name-puzzle--game = game
command-puzzle--game = Which mahjong
name-puzzle--kind = kind
command-puzzle--kind = Which kind of puzzle

puzzles-about =
    ### Puzzles
    - **Waits:** what does this hand wait on?
    - **Discard:** what would you throw?
    They get harder as you get them right.
puzzle-waits = Waits
puzzle-discard = Discard
puzzle-heading = { $game } · level { $level }/{ $levels }{ $run ->
        [0] { "" }
       *[other] { " " }· { $run } in a row
    }
puzzle-ask-waits = What does it wait on?
puzzle-ask-discard = Which discard leaves the most winning tiles?
puzzle-pick = Pick every tile that wins if you draw it.
puzzle-picked = Picked: { $tiles }
puzzle-posted = From { $name }. Only you see your answer.
puzzle-suit-m = Char
puzzle-suit-p = Dot
puzzle-suit-s = Bam
puzzle-suit-z = Hon
puzzle-right = ✅ Right{ $run ->
        [1] !
       *[other] : { $run } in a row
    }
puzzle-wrong = ❌ Not quite
puzzle-waits-are = It waits on { $tiles }: **{ $left }** left.
puzzle-missed = You missed { $tiles }.
puzzle-not-a-wait = Not { $tiles }. { $why }
puzzle-none-left = There is no copy left to draw.
puzzle-leaves = Throw { $tile } to wait on { $tiles }: { $left } left
puzzle-leaves-nothing = Throw { $tile }: nothing wins
puzzle-yours = { $line } (yours)
puzzle-with = Winning on { $tile }:

button-puzzles = Puzzles
button-puzzle-answer = Answer
button-puzzle-post = Post
button-puzzle-try = Try it
button-puzzle-next = Next
button-puzzle-others = Others
refusal-puzzle-post-in-a-server = Nobody else is here. In a server, **Post** lets the whole channel try a puzzle.
