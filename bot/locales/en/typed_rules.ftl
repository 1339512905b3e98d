error-unknown-rule = “{ $part }” is no house rule of this game. Write rules like `piao=free` or `自由飘`, or pick them from the list.
refusal-unknown-set = “{ $text }” is neither a named set nor house rules that I can read. The nearest names: { $names }. Single rules are written like `piao=free`.
