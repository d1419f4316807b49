fuzzers = ['army', 'campaign', 'commands', 'map', 'scenario']

# Only `./dev fuzz` has libFuzzer to link with. Other builds compile them, so that they stay in step.
foreach name : fuzzers
  if '-fsanitize=fuzzer-no-link' in get_option('c_args')
    executable('fuzz-' + name, 'fuzz.c', name + '.c', dependencies: core_dep, link_args: '-fsanitize=fuzzer')
  else
    static_library('fuzz-' + name, 'fuzz.c', name + '.c', include_directories: includes, dependencies: core_deps)
  endif
endforeach
