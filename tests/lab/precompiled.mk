# Ends scripts/Makefile.lib. A third of the time of a small kernel's build goes into parsing the same
# headers, so those are compiled once. Code that runs outside the kernel proper, such as the vDSO, is left alone.

lab_headers := kconfig compiler_types device fs interrupt mm module sched/signal slab uaccess
lab_folders := kernel% mm% fs% drivers% lib init security arch/%/kernel arch/%/mm arch/x86/events% arch/x86/kernel/%
# One steers a header with a macro, and the other has a name that these headers define.
lab_unfit_files := sys32 sort

# GCC takes a precompiled header only if the macros that it mentions are the same for each file. So
# KBUILD_MODNAME and its like are passed under other names, and get their own in lab_names.h.
ifneq ($(filter $(lab_folders),$(obj)),)
$(eval plain_c_flags = $(value c_flags))
c_flags = $(if $(filter $(lab_unfit_files),$(basetarget)),$(plain_c_flags),$(lab_c_flags))
lab_c_flags = -Wp,-MMD,$(depfile) -include lab_headers.h -include lab_names.h $(NOSTDINC_FLAGS) \
	$(filter -I%,$(LINUXINCLUDE)) $(_c_flags) \
	$(subst -DKBUILD_,-DLAB_KBUILD_,$(subst -D__KBUILD_,-DLAB___KBUILD_,$(modkern_cflags) $(basename_flags) $(modname_flags)))
endif

ifdef offsets-file
prepare: lab_headers.h.gch
lab_headers.h.gch: $(offsets-file)
	printf '#include <linux/%s.h>\n' $(lab_headers) >lab_headers.h
	for name in KBUILD_MODNAME KBUILD_MODFILE KBUILD_BASENAME __KBUILD_MODNAME; do \
		echo "#define $$name LAB_$$name"; done >lab_names.h
	$(CC) $(NOSTDINC_FLAGS) $(LINUXINCLUDE) $(_c_flags) -x c-header lab_headers.h -o $@
endif
