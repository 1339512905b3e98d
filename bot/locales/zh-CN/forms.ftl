refusal-form-late = 表单没来得及打开，请再试一次。
refusal-form-outdated = 这张表单已过期，没有任何改动。请重新打开。
