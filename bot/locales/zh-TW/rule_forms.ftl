## House rules in forms

form-rules = { $page ->
    [1] 常用玩法
    [2] 更多玩法
   *[other] 玩法（{ $page }）
}
form-switches = 勾選要用的玩法
form-terms = 節奏和局數
rules-start = 套用一組玩法…
rules-one = 只改一項…
rules-of-own = 我存的
rules-of-server = 本伺服器的
rules-server-default = 本伺服器的預設玩法
button-last-rules = 用上次的玩法
button-save-rules = 存為我的玩法
rules-name = 幫這組玩法取個名字
rules-name-note = 只有你看得到。同名的會被取代。
rules-delete = 刪除已存的玩法
rules-saved = 已存為 **{ $name }**。以後當房主時可在 **玩法** 裡選，也可以在 `/麻將 開桌` 裡輸入這個名字。
rules-deleted = 已刪除。
refusal-too-many-saved = 最多存 { $limit } 組玩法。請勾選刪掉一組，或沿用已有的名字。
