## House rules in forms

form-rules = { $page ->
    [1] Main rules
    [2] More rules
   *[other] Rules, part { $page }
}
form-switches = Tick those that you play
form-terms = Pace, hands
rules-start = Use a set of rules…
rules-one = Change one thing…
rules-of-own = Saved by you
rules-of-server = Saved for this server
rules-server-default = This server's usual rules
button-last-rules = Use my last rules
button-save-rules = Save as mine
rules-name = A name for these rules
rules-name-note = Only you see it. A name that you have used is replaced.
rules-delete = Delete any of these
rules-saved = Saved as **{ $name }**. Pick it under **House rules** at any table that you host, or type its name in `/mahjong new`.
rules-deleted = Deleted.
refusal-too-many-saved = You can keep { $limit } sets of rules. Tick one to delete, or use one of their names again.
