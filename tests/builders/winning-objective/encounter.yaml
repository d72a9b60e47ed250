title: The Rebel's Head
game: l5r
zones: [{name: Camp, feature: field}, {name: Ford, feature: road}]
links: [Camp -- Ford]
units:
  - {name: Sora, side: allies, zone: Camp, template: general}
  - {name: Goro, side: enemies, zone: Ford, template: headman}
objectives:
  - {side: allies, pursue: cut off the head, unit: Goro, momentum: 9, wins: yes}
