# This area has no checks of its own. `pmucheck kconfig` judges by what the others declare.
format: 2
findings:
  kconfig.option-missing:
    title: The configuration lacks an option that a required feature needs
    effect: A kernel built from it will lack that feature.
    fix: Merge the fragment with scripts/kconfig/merge_config.sh, and build again.
  kconfig.option-advised:
    title: The configuration lacks an option that some checks need
    effect: Those checks will be skipped or warn, and perf will lack what they test.
    fix: Set it, if the product can afford it.
  kconfig.version-unknown:
    title: The configuration does not say which Linux it is for
    fix: Give --kernel-version, or the file with its header.
