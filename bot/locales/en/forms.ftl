refusal-form-late = The form did not open in time. Please try again.
refusal-form-outdated = That form is out of date, so nothing was changed. Please open it again.
