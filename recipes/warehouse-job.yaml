title: The Warehouse Job
game: freeform
description: Rain drums on the tin roof. The ledger is somewhere inside, and the night watch is doing its rounds.
gm_notes: The ledger is in the strongroom, behind the office's filing cabinet.
zones:
  - {name: Loading Dock, aspects: [Driving rain]}
  - {name: Main Floor, ground: warehouse, aspects: [Stacked crates, Deep shadows], hidden_aspects: [Leaking fuel drums]}
  - {name: Catwalk, aspects: [A long way down]}
  - {name: Office, aspects: [Glass walls]}
  - {name: Strongroom, hidden: true, aspects: [Only one way out]}
links:
  - Loading Dock -- Main Floor
  - Main Floor ^ Catwalk
  - Catwalk -- Office
  - Main Floor -- Office
  - Office -- Strongroom
party:
  - {name: Marlow, initiative: 3, tracks: {stress: 3, luck: 2}, aspects: [Retired safecracker]}
  - {name: Ines, initiative: 2, tracks: {stress: 4, luck: 1}, aspects: [Former prizefighter]}
units:
  - {name: Watchman, side: enemies, zone: Main Floor, initiative: 1, tracks: {stress: 2}, aspects: [Half asleep]}
  - {name: Lookout, side: enemies, zone: Catwalk, initiative: 4, tracks: {stress: 2}, hidden: true}
objectives:
  - Get out with the ledger
  - {side: enemies, text: Keep them inside until the boss comes, hidden: true}
events:
  - {round: 2, add_aspect: Floodlights, target: Loading Dock, description: A switch clunks and the yard turns white.}
  - round: 4
    name: The boss
    add_unit: {name: Mrs Quill, side: enemies, zone: Loading Dock, initiative: 5, tracks: {stress: 4}}
  - {name: The catwalk gives way, cut_link: Catwalk -- Office}
