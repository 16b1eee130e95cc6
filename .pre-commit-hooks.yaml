- id: tablewright-check
  name: Check a Tablewright pack
  description: Reports what is wrong with the pack. Name its folder under args.
  entry: tablewright check
  language: python
  pass_filenames: false
  always_run: true
- id: tablewright-test
  name: Run a Tablewright pack's rule tests
  description: Runs the pack's own rule tests. Name its folder under args.
  entry: tablewright test
  language: python
  pass_filenames: false
  always_run: true
