from redten.cli.main import main

raise SystemExit(main())
