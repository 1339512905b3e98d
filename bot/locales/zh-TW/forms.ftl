refusal-form-late = 表單來不及開啟，請再試一次。
refusal-form-outdated = 這張表單已過期，沒有任何變更。請重新開啟。
