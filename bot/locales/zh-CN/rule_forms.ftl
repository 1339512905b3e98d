## House rules in forms

form-rules = { $page ->
    [1] 常用玩法
    [2] 更多玩法
   *[other] 玩法（{ $page }）
}
form-switches = 勾选要用的玩法
form-terms = 节奏和局数
rules-start = 套用一套玩法…
rules-one = 只改一项…
rules-of-own = 我存的
rules-of-server = 本服的
rules-server-default = 本服的默认玩法
button-last-rules = 用上次的玩法
button-save-rules = 存为我的玩法
rules-name = 给这套玩法起个名字
rules-name-note = 只有你看得到。同名的会被覆盖。
rules-delete = 删除已存的玩法
rules-saved = 已存为 **{ $name }**。以后当房主时可在 **玩法** 里选，也可以在 `/麻将 开桌` 里写这个名字。
rules-deleted = 已删除。
refusal-too-many-saved = 最多存 { $limit } 套玩法。请先勾一套删掉，或者用旧名字覆盖。
