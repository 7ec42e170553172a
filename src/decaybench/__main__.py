from decaybench.cli import main

main()
