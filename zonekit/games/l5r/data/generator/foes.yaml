# Each brings as many leaders as the party has, from two to five. Their grades go by the party's strength.

- name: rebels
  also: [rebel lord]
  words:
    leader: [Lord Masakado, Lord Tadatsune, The Young Pretender, Lord Sumitomo]
    army: Rebel Host
    pronouns: {he: he, him: him, his: his}
    sight:
      - Over the <heart> flies a banner that only the Emperor may raise. <leader> sits beneath it, quite at his ease.
      - <leader> has set up his curtain in the <heart>, and is said to be handing out your provinces already.
    glue: They follow him, and nothing else holds them together.
    engines: the great catapults that he stole from the arsenal
    change: <leader> rides down his own line with his helmet off, so that they can see his face, and they roar.
    volley: Fire arrows come over again, from somewhere behind their line.
    rider: Lady Kikyo
  gm_notes: <leader> believes every word of his own proclamation.
  armies: [{side: enemies, name: <army>, strength: <strength>, discipline: <discipline>, commander: <leader>}]
  units:
    - {name: <leader>, template: <grade>, cohort: infantry, side: enemies, zone: <heart>}
    - {name: Sadamori, template: <lesser grade>, cohort: infantry, side: enemies, zone: <second>}
    - {name: Harutake, template: <lesser grade>, cohort: archers, side: enemies, zone: <far>, needs: three leaders}
    - {name: Fumimoto, template: <lesser grade>, cohort: cavalry, side: enemies, zone: <heart>, needs: four leaders}
    - {name: Okiyo, template: <lesser grade>, cohort: infantry, side: enemies, zone: <far>, needs: five leaders}

- name: rival clan
  also: [clan, samurai]
  words:
    leader: [Lady Tomoe, General Asako, Lady Hangaku, The Iron Widow]
    army: Rival Clan
    pronouns: {he: she, him: her, his: her}
    sight:
      - Their ranks might have been drawn with a ruler. In the <heart>, <leader> is finishing a poem about the weather.
      - <leader> has sent over a gift of tea from the <heart>, with her regrets for what she is about to do.
    glue: She trusts no one else with the plan.
    engines: her engineers' new bolt throwers
    change: <leader> lowers her fan an inch, and the whole army takes one step forward.
    volley: Their longbows loose again, at a range that you had thought safe.
    rider: Young Naozane
  gm_notes: <leader> has read the same books as the party's commander, and more carefully.
  armies: [{side: enemies, name: <army>, strength: <strength>, discipline: <discipline>, commander: <leader>}]
  units:
    - {name: <leader>, template: <grade>, cohort: infantry, side: enemies, zone: <heart>}
    - {name: Kanehira, template: <lesser grade>, cohort: infantry, side: enemies, zone: <second>}
    - {name: Yoichi, template: <lesser grade>, cohort: archers, side: enemies, zone: <far>, needs: three leaders}
    - {name: Kagesue, template: <lesser grade>, cohort: cavalry, side: enemies, zone: <heart>, needs: four leaders}
    - {name: Shizu, template: <lesser grade>, cohort: mystics, side: enemies, zone: <far>, needs: five leaders}

- name: ronin
  also: [bandits, mercenaries]
  words:
    leader: [Gonzo the Landless, One-Eyed Kansuke, Captain Nobody, Hachisuka the Bold]
    army: Wave Men
    pronouns: {he: he, him: him, his: his}
    sight:
      - No two of them wear the same armour, and all of it has been worn by somebody else first. <leader> is in the <heart>, counting heads and coins.
      - They have no banner but a torn quilt. Under it, in the <heart>, <leader> is taking bets on you.
    glue: He is the only one who knows where the pay is buried.
    engines: the rams that he built from a temple's roof beams
    change: <leader> shouts that the shares have just gone up, there being fewer to share with.
    volley: Slingers who are never where you look send over another shower of stones.
    rider: Mad Matabei
  gm_notes: <leader> fights for pay, and hates to waste a man that he would have to replace.
  armies: [{side: enemies, name: <army>, strength: <strength>, discipline: <discipline>, commander: <leader>}]
  units:
    - {name: <leader>, template: <grade>, cohort: infantry, side: enemies, zone: <heart>}
    - {name: Big Danzo, template: <lesser grade>, cohort: infantry, side: enemies, zone: <second>}
    - {name: Crooked Sen, template: <lesser grade>, cohort: archers, side: enemies, zone: <far>, needs: three leaders}
    - {name: Horse Thief Roku, template: <lesser grade>, cohort: cavalry, side: enemies, zone: <heart>, needs: four leaders}
    - {name: The Deacon, template: <lesser grade>, cohort: infantry, side: enemies, zone: <far>, needs: five leaders}

- name: horde
  also: [shadowlands, oni]
  words:
    leader: [Iron Tusk, The Flayed General, Old Ninefingers, Hunger]
    army: The Horde
    pronouns: {he: he, him: him, his: his}
    sight:
      - The wind changes, and the horses scream. What stands in the <heart> is called <leader>, and is taller than the trees.
      - They make no camp and light no fires. <leader> has been standing in the <heart> since yesterday, looking at you.
    glue: Without his will on them they will fall to eating each other.
    engines: towers of green bone
    change: <leader> picks up the nearest coward and bites him in half. The rest find their courage.
    volley: Something wet and heavy lands among your reserves, and bursts.
    rider: The Thing on Six Legs
  gm_notes: <leader> does not know what a flank is, and has never needed to.
  armies: [{side: enemies, name: <army>, strength: <strength>, discipline: <discipline>, commander: <leader>, tireless: yes}]
  units:
    - {name: <leader>, template: <grade>, cohort: infantry, side: enemies, zone: <heart>}
    - {name: Ash Maw, template: <lesser grade>, cohort: infantry, side: enemies, zone: <second>}
    - {name: Crooked One, template: <lesser grade>, cohort: archers, side: enemies, zone: <far>, needs: three leaders}
    - {name: The Crawler, template: <lesser grade>, cohort: cavalry, side: enemies, zone: <heart>, needs: four leaders}
    - {name: Many Mouths, template: <lesser grade>, cohort: infantry, side: enemies, zone: <far>, needs: five leaders}

- name: peasants
  also: [levy, uprising]
  words:
    leader: [Mother Oume, Widow Sato, Sister Rennyo, The Rice Saint]
    army: The Straw Banners
    pronouns: {he: she, him: her, his: her}
    sight:
      - There are more of them than you were told, and their banners are rice sacks. <leader> is praying in the <heart>, with her back to you.
      - They have sickles, flails and three years of hunger. In the <heart> they have lifted <leader> onto a cart, so that all can see her.
    glue: They believe that she cannot be touched, and it is all that they have.
    engines: mill wheels rigged to throw stones
    change: <leader> holds up a dead boy's hat, and says his name. The noise that they make is not a cheer.
    volley: Stones again, hundreds of them, from women and children on the slopes.
    rider: Packhorse Jiro
  gm_notes: <leader> is right about the taxes, and the party may know it.
  armies: [{side: enemies, name: <army>, strength: <strength>, discipline: <discipline>, commander: <leader>}]
  units:
    - {name: <leader>, template: <grade>, cohort: infantry, side: enemies, zone: <heart>}
    - {name: Headman Sakura, template: <lesser grade>, cohort: infantry, side: enemies, zone: <second>}
    - {name: Hunter Kuma, template: <lesser grade>, cohort: archers, side: enemies, zone: <far>, needs: three leaders}
    - {name: The Smith, template: <lesser grade>, cohort: infantry, side: enemies, zone: <heart>, needs: four leaders}
    - {name: Blind Hoichi, template: <lesser grade>, cohort: mystics, side: enemies, zone: <far>, needs: five leaders}

- name: warrior monks
  also: [monks, cult]
  words:
    leader: [Abbot Kennyo, Brother Thunder, Prior Tanzo, The Laughing Abbot]
    army: Mountain Monks
    pronouns: {he: he, him: him, his: his}
    sight:
      - They have carried their god down from the mountain in a gilded litter, and set it in the <heart>. <leader> dares you to shoot toward it.
      - The chanting has not paused since dawn. <leader> is beating time in the <heart>, with the butt of a naginata.
    glue: He alone can promise them paradise.
    engines: bell frames turned into stone throwers
    change: <leader> announces that the fallen are already in paradise, and the rest press forward to join them.
    volley: The chant rises, and here and there in your ranks a man sits down and does not get up.
    rider: Brother Gallop
  gm_notes: <leader> forgives the party, loudly and often.
  armies: [{side: enemies, name: <army>, strength: <strength>, discipline: <discipline>, commander: <leader>}]
  units:
    - {name: <leader>, template: <grade>, cohort: infantry, side: enemies, zone: <heart>}
    - {name: Brother Jomyo, template: <lesser grade>, cohort: infantry, side: enemies, zone: <second>}
    - {name: Tajima the Arrow-Cutter, template: <lesser grade>, cohort: archers, side: enemies, zone: <far>, needs: three leaders}
    - {name: Sister Myorin, template: <lesser grade>, cohort: mystics, side: enemies, zone: <heart>, needs: four leaders}
    - {name: Brother Ichirai, template: <lesser grade>, cohort: infantry, side: enemies, zone: <far>, needs: five leaders}

- name: raiders
  also: [horse, nomads, cavalry]
  words:
    leader: [Khatun Altani, The Grey Mare, Red Sarnai, Khutulun the Wrestler]
    army: Steppe Riders
    pronouns: {he: she, him: her, his: her}
    sight:
      - Yesterday they were sixty miles away. <leader> has reached the <heart>, and has not dismounted.
      - You hear them through your feet before you see them. A pole hung with horse tails goes up in the <heart>, and that is <leader>.
    glue: Nine tribes ride with her, and each would sooner fight the other eight.
    engines: engines worked by captive artisans
    change: They break and flee, and <leader> laughs, and they all turn round together.
    volley: A few of them gallop by, well out of reach, and shoot backward over their saddles.
    rider: Jebe the Arrow
  gm_notes: <leader> thinks that standing still is a kind of illness.
  armies: [{side: enemies, name: <army>, strength: <strength>, discipline: <discipline>, commander: <leader>}]
  units:
    - {name: <leader>, template: <grade>, cohort: cavalry, side: enemies, zone: <heart>}
    - {name: Bataar, template: <lesser grade>, cohort: cavalry, side: enemies, zone: <second>}
    - {name: Chinua, template: <lesser grade>, cohort: archers, side: enemies, zone: <far>, needs: three leaders}
    - {name: Temur, template: <lesser grade>, cohort: cavalry, side: enemies, zone: <heart>, needs: four leaders}
    - {name: Old Oyun, template: <lesser grade>, cohort: mystics, side: enemies, zone: <far>, needs: five leaders}

- name: restless dead
  also: [dead, undead, ghosts]
  words:
    leader: [The Headless Regent, General Tomomori, The Grey Daimyo, He Who Was Not Mourned]
    army: The Unburied
    pronouns: {he: he, him: him, his: his}
    sight:
      - They carry the banners of a clan that was wiped out in your grandfather's day. <leader> has drawn them up round the <heart>, just as he did then.
      - No dust rises where they march. In the <heart>, <leader> is holding the same council of war that he lost with.
    glue: It is his grudge that keeps them standing.
    engines: rotten catapults that throw skulls
    change: <leader> calls the roll, and those whom you have just cut down answer to their names.
    volley: Arrows fall that were loosed sixty years ago.
    rider: The Pale Courier
  gm_notes: <leader> thinks that it is still the old war, and calls the party by their ancestors' names.
  armies: [{side: enemies, name: <army>, strength: <strength>, discipline: <discipline>, commander: <leader>, tireless: yes}]
  units:
    - {name: <leader>, template: <grade>, cohort: infantry, side: enemies, zone: <heart>}
    - {name: The Standard Bearer, template: <lesser grade>, cohort: infantry, side: enemies, zone: <second>}
    - {name: The Bowman, template: <lesser grade>, cohort: archers, side: enemies, zone: <far>, needs: three leaders}
    - {name: The Drowned Captain, template: <lesser grade>, cohort: infantry, side: enemies, zone: <heart>, needs: four leaders}
    - {name: The Chaplain, template: <lesser grade>, cohort: mystics, side: enemies, zone: <far>, needs: five leaders}

- name: pirates
  also: [sea raiders]
  words:
    leader: [Admiral Tsuru, The Cormorant, Madam Typhoon, Black Oryo]
    army: Sea Wolves
    pronouns: {he: she, him: her, his: her}
    sight:
      - They have dragged their boats a long way inland, and mean to fill them. <leader> has her feet up in the <heart>.
      - They are barefoot, sunburnt and dressed in stolen silk. <leader> watches you from the <heart>, through a foreign glass.
    glue: Every captain there has sworn to her, and to nobody else.
    engines: ship's catapults on sledges
    change: <leader> has the boats set on fire, so that nobody need think about them any more.
    volley: Another clay pot sails over, trailing smoke.
    rider: Long Kuroshio
  gm_notes: <leader> would sooner be bought off, and will name a price in the middle of the battle.
  armies: [{side: enemies, name: <army>, strength: <strength>, discipline: <discipline>, commander: <leader>}]
  units:
    - {name: <leader>, template: <grade>, cohort: infantry, side: enemies, zone: <heart>}
    - {name: Bosun Kuki, template: <lesser grade>, cohort: infantry, side: enemies, zone: <second>}
    - {name: Harpoon Gen, template: <lesser grade>, cohort: archers, side: enemies, zone: <far>, needs: three leaders}
    - {name: Salt Toku, template: <lesser grade>, cohort: infantry, side: enemies, zone: <heart>, needs: four leaders}
    - {name: The Weather Witch, template: <lesser grade>, cohort: mystics, side: enemies, zone: <far>, needs: five leaders}

- name: sorcerer
  also: [blood cult, bloodspeakers]
  words:
    leader: [Master Doman, The Smiling Scholar, Doctor Ashiya, The Man in the Porcelain Mask]
    army: The Red Circle
    pronouns: {he: he, him: him, his: his}
    sight:
      - His soldiers all breathe at the same time. In the <heart>, <leader> is rolling back his sleeves.
      - A circle a bowshot wide has been drawn round the <heart>, in something that attracts flies. <leader> waves to you from the middle.
    glue: They are only his fingers, and will drop when he does.
    engines: iron idols that spit fire
    change: <leader> opens his own wrist, and every one of his soldiers stands up straighter.
    volley: A red drizzle passes over your ranks, and it burns.
    rider: The First Disciple
  gm_notes: <leader> regards both armies as ingredients.
  armies: [{side: enemies, name: <army>, strength: <strength>, discipline: <discipline>, commander: <leader>}]
  units:
    - {name: <leader>, template: <grade>, cohort: infantry, side: enemies, zone: <heart>}
    - {name: The Hollow Guard, template: <lesser grade>, cohort: infantry, side: enemies, zone: <second>}
    - {name: The Needle, template: <lesser grade>, cohort: archers, side: enemies, zone: <far>, needs: three leaders}
    - {name: Sister Leech, template: <lesser grade>, cohort: mystics, side: enemies, zone: <heart>, needs: four leaders}
    - {name: The Stitched Man, template: <lesser grade>, cohort: infantry, side: enemies, zone: <far>, needs: five leaders}
