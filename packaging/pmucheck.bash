# Bash completion for pmucheck. It asks the program, so it knows what the program knows.

_pmucheck_names() { pmucheck list "$1" 2>/dev/null | cut -d' ' -f1; }

_pmucheck() {
  local word=${COMP_WORDS[COMP_CWORD]} choices='' command=()
  ((COMP_CWORD < 2)) || [[ ${COMP_WORDS[1]} == -* ]] || command=("${COMP_WORDS[1]}")
  case ${COMP_WORDS[COMP_CWORD - 1]} in
  --board | lint) choices=$(_pmucheck_names boards) ;;
  --only | --skip | --require) choices=$(_pmucheck_names checks) ;;
  --format) choices='text json junit ktap lava ptest' ;;
  explain) choices=$(_pmucheck_names findings) ;;
  list) choices='checks boards events findings reference' ;;
  board) choices='new lint' ;;
  *)
    if [[ $word == -* ]]; then
      choices=$(pmucheck "${command[@]}" --help 2>/dev/null | grep -o -- '--[a-z-]*' | sort -u)
    elif ((COMP_CWORD == 1)); then
      choices='run dt replay compare qemu ssh list explain board'
    fi
    ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _pmucheck pmucheck
