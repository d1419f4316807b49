# Built with the tests so that it cannot rot, and run only by `./dev trials`.
executable('playtests', 'playtests.c', '../support/armies.c', dependencies: core_dep)
