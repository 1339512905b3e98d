refusal-form-late = 表单没来得及打开，请再试一次。
refusal-form-outdated = 这张表单过期了，什么都没改。请重新打开。
