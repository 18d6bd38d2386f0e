sources = files('calls.c')
needs = [sp_library]
