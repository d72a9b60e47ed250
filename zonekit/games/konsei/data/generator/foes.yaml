# The leader's rank and Wounds go by the party's strength. Fitting recruits the rest from `forces`, in the order listed.

- name: bandits
  words:
    leader: [Red Gonzo, One-Ear Tatsu, Kumazo the Fat, Smiling Jinbei]
    pronouns: &he {he: he, him: him, his: his}
    band: gang
    troops: bandits
    guards: Toughs
    sight:
      - In the <heart>, <leader> sits on a stolen saddle and finishes his rice while his men find their weapons.
      - Somebody whistles twice. <leader> strolls out of the <heart> in a dead magistrate's coat, and asks what you are carrying.
    crime: Last week he burned a village that had already paid him.
    work: The fuses
    scheme: the powder goes up, and half of <site> with it
    thing: {thing: Powder Cart, things: powder carts, things title: Powder Carts}
    more come: Another whistle, and more of the gang come running into the <side>.
    form: <leader>, Raging
    change: <leader> stops smiling. The coat comes off. Under it he is tattooed to the wrists, one skull for each.
    mutiny: Shouting breaks out in the <heart>. Some of them have found where <leader> keeps the shares, and done the sum.
    hunter: {hunter: The Weasel, hunter kind: assassin}
    hunter comes: What you took for a heap of old straw capes gets up, with a knife in each hand.
  gm_notes: Play <leader> as a man who has never been made to pay for anything.
  templates: [{name: cutthroat, template: bandit chief}]
  units:
    - &leader {name: <leader>, template: bandit chief, rank: <rank>, wounds: <wounds>, side: enemies, zone: <heart>, pinned: yes}
    - &guards {name: <Guards>, template: <troops>, side: enemies, zone: <far>, commander: <leader>, pinned: yes, needs: fair party}
  forces: {lord: warlord, elite: cutthroat, veteran: retainers, minion: [archers, bandits], mob: rabble}

- name: rebels
  also: [soldiers, samurai]
  words:
    leader: [Lady Akagi, Lady Tsuru, Captain Ginchiyo, Widow Myorin]
    pronouns: &she {he: she, him: her, his: her}
    band: rebels
    troops: spears
    guards: Honour Guard
    sight:
      - A banner that was struck last spring is flying over the <heart>. <leader> stands under it, in her dead husband's armour.
      - The spears come down all together, without a word of command. In the <heart>, <leader> closes her fan.
    crime: She sent back her lord's envoy in two baskets.
    work: The beacon
    scheme: her signal raises the whole province
    thing: {thing: Beacon, things: signal beacons, things title: Beacons}
    more come: A conch sounds, and another file of spears trots into the <side>.
    form: <leader>, Sworn to Die
    change: She cuts her helmet cord, and lets the helmet roll away. Her soldiers know what that means, and some of them begin to weep.
    mutiny: In the <heart>, the levies throw down their badges. They were told they would be home for the planting.
    hunter: {hunter: Old Kanbei, hunter kind: captain}
    hunter comes: A grey-haired retainer has walked round the whole fight without hurrying. He bows, gives his name, and draws.
  gm_notes: <leader> is courteous, and in her own eyes in the right.
  units: [{<<: *leader, template: captain}, *guards]
  forces: {lord: warlord, elite: captain, veteran: retainers, minion: [archers, teppo, spears], mob: rabble}

- name: shinobi
  also: [ninja]
  words:
    leader: [Kagemaru, Saizo the Moth, Kotaro No-Face, Danzo the Kite]
    pronouns: *he
    band: clan
    troops: genin
    guards: Watchers
    sight:
      - There was nobody in the <heart> a moment ago. Now <leader> is there, and the shadows round him have too many elbows.
      - A pedlar in the <heart> sets down his pack, and straightens up a head taller. You have heard of <leader>, though never from a witness.
    crime: Three of your lord's councillors have died in their sleep since he came to the province.
    work: The poison
    scheme: his poison is in every well for ten miles
    thing: {thing: Poison Vat, things: vats of poison, things title: Poison Vats}
    more come: Ropes drop into the <side>, and figures in grey slide down them.
    form: The True <leader>
    change: The man you took for <leader> folds up into an empty coat and a billet of wood. One of his servants laughs, and takes off his hat.
    mutiny: Some of the grey figures in the <heart> turn their jackets inside out. Another clan has paid them better.
    hunter: {hunter: The Younger Sister, hunter kind: assassin}
    hunter comes: A shadow that has lain there all along stands up, and is a woman with a short sword.
  gm_notes: <leader> never raises his voice, and never says a true thing.
  templates:
    - {name: genin, rank: minion, size: 4, courage: 1, defense: 12, weapon: ninjato}
    - {name: dart throwers, template: archers, size: 4}
    - {name: chunin, rank: veteran, size: 3, courage: 2, weapon: ninjato}
  units: [{<<: *leader, template: assassin}, *guards]
  forces: {lord: warlord, elite: assassin, veteran: chunin, minion: [dart throwers, genin], mob: rabble}

- name: sorcerer
  also: [onmyoji, cult]
  words:
    leader: [Master Doman, Gensho the Exile, Doctor Ashiya, Blind Chitoku]
    pronouns: *he
    band: paper soldiers
    troops: shikigami
    guards: Paper Guards
    sight:
      - In the <heart>, <leader> is cutting little men out of paper. Each one stands up as it touches the ground, and is not little.
      - Paper rustles, though there is no wind. <leader> looks up from his star chart in the <heart>, and says that you are early.
    crime: He was asked to cure a child, and kept her name as his fee.
    work: The great curse
    scheme: his curse is complete, and settles on your lord's house
    thing: {thing: Curse Pillar, things: pillars hung with curses, things title: Curse Pillars}
    more come: A handful of white scraps blows into the <side>, and unfolds.
    form: The Thing in <leader>
    change: <leader> frowns, and his face tears along the crease. There is writing on the inside. Something that has been wearing him stretches.
    mutiny: A smudged stroke, perhaps. Some of the paper soldiers in the <heart> shiver, and turn on the others.
    hunter: {hunter: The Dog Spirit, hunter kind: jikininki}
    hunter comes: He speaks a name into his sleeve. A dog's head comes up out of the ground, and then far too much body.
  gm_notes: <leader> lectures while he fights.
  templates:
    - {name: paper archers, template: archers, tags: [yoma]}
    - {name: bound oni, template: oni warrior}
    - {name: clay guards, template: oni guards}
  units: [{<<: *leader, template: sorcerer}, *guards]
  forces: {lord: oni king, elite: [bound oni, sorcerer], veteran: clay guards, minion: [paper archers, shikigami], mob: wisps}

- name: oni
  words:
    leader: [Ironjaw, Old Blue Horn, Gozu the Drinker, Great Onikuma]
    pronouns: *he
    band: oni
    troops: ko-oni
    guards: Cupbearers
    sight:
      - You smell the sake first. <leader> lies on one elbow in the <heart>, drinking from a temple bell, and his iron club is in easy reach.
      - What you took for a boulder in the <heart> scratches itself. <leader> counts you on his fingers, and seems pleased with the total.
    crime: He has carried off somebody from every village in the valley, and sent back the sandals.
    work: The drumming
    scheme: his drums bring the whole mountain's oni down on the valley
    thing: {thing: Thunder Drum, things: thunder drums, things title: Thunder Drums}
    more come: Small red shapes tumble into the <side>, squabbling over who gets the legs.
    form: <leader>, Sober
    change: <leader> sighs, and sets down his drink. You had not understood that he was playing.
    mutiny: One of the little oni in the <heart> has been sat on once too often, and its friends agree.
    hunter: {hunter: The Cook, hunter kind: oni warrior}
    hunter comes: An oni in an apron has come to see what is keeping dinner, and picks the one who looks most tender.
  gm_notes: <leader> is cheerful until he is hurt.
  templates: [{name: stone throwers, template: archers, tags: [yoma]}]
  units: [&yoma {<<: *leader, template: oni warrior, energy: <yoma energy>}, *guards]
  forces: {lord: oni king, elite: oni warrior, veteran: oni guards, minion: [stone throwers, ko-oni], mob: wisps}

- name: restless dead
  also: [dead, ghosts, undead]
  words:
    leader: [Lady Kiku, The Drowned Bride, Oiwa of the Lantern, Princess Takiyasha]
    pronouns: *she
    band: dead
    troops: gaki
    guards: Mourners
    sight:
      - Somebody in the <heart> is counting, in a soft voice, and keeps stopping at nine. <leader> has her back to you, and no feet.
      - Your breath smokes. In the <heart>, <leader> is combing her hair, and the dead sit round her like children.
    crime: Each night she calls one name, and each morning there is a funeral.
    work: The calling
    scheme: every grave in the district opens
    thing: {thing: Soul Lantern, things: soul lanterns, things title: Soul Lanterns}
    more come: Thin arms come up in the <side>, and feel about for a hold.
    form: The Grudge of <leader>
    change: She turns round. You see what was done to her, and her hair begins to move by itself.
    mutiny: Some of the dead in the <heart> have remembered who they were, and who killed them. They no longer care whom they bite.
    hunter: {hunter: The Corpse Eater, hunter kind: jikininki}
    hunter comes: Something in a priest's rags has been following the smell of blood, and does not mean to wait until you are dead.
  gm_notes: <leader> was wronged, and takes the party for those who did it.
  templates: [{name: bone archers, template: archers, tags: [yoma]}]
  units: [{<<: *yoma, template: onryo, defense: 14}, *guards]
  forces: {lord: gashadokuro, elite: [jikininki, onryo], veteran: skeletons, minion: [bone archers, gaki], mob: wisps}

- name: spiders
  words:
    leader: [Madam Ito, The Silk Widow, Grandmother Eight, Lady Shiraito]
    pronouns: *she
    band: brood
    troops: spiderlings
    guards: Nursemaids
    sight:
      - <leader> is playing the biwa in the <heart>, very well. It takes you a moment to count her hands.
      - Threads brush your face, and every one of them runs to the <heart>. <leader> has known for some time that you were coming.
    crime: Eleven travellers have accepted her invitation to rest.
    work: The hatching
    scheme: her eggs hatch, thousands on thousands
    thing: {thing: Egg Sac, things: egg sacs, things title: Egg Sacs}
    more come: A grey patch in the <side> comes apart into legs.
    form: <leader>, Unrobed
    change: The kimono splits down the back, and she steps out of it, and goes on stepping.
    mutiny: The youngest of the brood in the <heart> have not been fed, and are not particular.
    hunter: {hunter: The Eldest Daughter, hunter kind: jorogumo}
    hunter comes: Something lets itself down on a thread, quite silently, just behind the weakest of you.
  gm_notes: <leader> is a perfect hostess throughout.
  templates:
    - {name: spitters, template: archers, tags: [yoma, poisonous]}
    - {name: hunting spiders, template: oni guards, tags: [yoma, poisonous]}
  units: [{<<: *yoma, template: jorogumo}, *guards]
  forces: {lord: tsuchigumo, elite: jorogumo, veteran: hunting spiders, minion: [spitters, spiderlings], mob: wisps}

- name: tengu
  words:
    leader: [Abbot Longnose, Tarobo the Proud, Black Hoki, Master Sagami]
    pronouns: *he
    band: flock
    troops: crow tengu
    guards: Pupils
    sight:
      - <leader> is balanced on one tall clog in the <heart>, fanning himself. He has already found fault with your grip.
      - Black feathers drift down on every side. From the <heart>, <leader> asks which of you is supposed to be the swordsman.
    crime: He took a dozen children to teach them fencing, and has not said when the lessons end.
    work: The great wind
    scheme: he raises a wind that will strip every roof in the province
    thing: {thing: Wind Banner, things: wind banners, things title: Wind Banners}
    more come: Wings clap overhead, and more of the flock drop into the <side>.
    form: <leader>, Winged
    change: Nobody has kept <leader> this long in three hundred years. His face darkens from red to black, and his robe opens out into wings.
    mutiny: The crows in the <heart> have been called fools once too often, and go for the nearest eyes.
    hunter: {hunter: The Star Pupil, hunter kind: tengu}
    hunter comes: A shadow grows round the weakest of you. His best pupil has been told to show the class how it is done.
  gm_notes: <leader> marks every attack out of ten, aloud.
  templates:
    - {name: crow tengu, template: ko-oni, weapon: katana, size: 4}
    - {name: crow archers, template: archers, tags: [yoma]}
    - {name: leaf tengu, template: oni guards, weapon: naginata}
  units: [{<<: *yoma, template: tengu, defense: 14}, *guards]
  forces: {lord: great yoma, elite: tengu, veteran: leaf tengu, minion: [crow archers, crow tengu], mob: wisps}

- name: drowned things
  also: [kappa, river yoma]
  words:
    leader: [Old Kusenbo, Mossback, The Weir King, Uncle Undertow]
    pronouns: *he
    band: kappa
    troops: young kappa
    guards: Nephews
    sight:
      - Wet footprints, webbed, lead to the <heart>. <leader> squats at the end of them, holding his head very level so as not to spill.
      - Everything here is dripping, and smells of fish. In the <heart>, <leader> is eating a cucumber, and what is left of a horse.
    crime: The village forgot his offering once, and he has drowned somebody every week since.
    work: The flood
    scheme: the river leaves its bed and comes to him, by way of the village
    thing: {thing: Flood Jar, things: flood jars, things title: Flood Jars}
    more come: A puddle in the <side> turns out to be a great deal deeper than it looks.
    form: <leader>, in Spate
    change: He drinks from the dish on his own head, and swells until his shell creaks.
    mutiny: Some of the young ones in the <heart> have bowed to each other and spilt their dishes. They are half mad with thirst.
    hunter: {hunter: The Wet Woman, hunter kind: jorogumo}
    hunter comes: A woman with dripping hair asks the weakest of you to hold her baby. The rest of her is still coming round the corner.
  gm_notes: <leader> keeps any promise to the letter, and knows that people do not.
  templates:
    - {name: young kappa, template: ko-oni, tags: [yoma, aquatic]}
    - {name: mud slingers, template: archers, tags: [yoma, aquatic]}
    - {name: kappa wrestler, template: oni warrior, tags: [yoma, aquatic], weapon: unarmed, critical: 2}
  units: [{<<: *yoma, template: kappa wrestler, techniques: [shove]}, *guards]
  forces: {lord: great yoma, elite: kappa wrestler, veteran: kappa, minion: [mud slingers, young kappa], mob: wisps}

- name: night parade
  also: [shapeshifters, bakeneko]
  words:
    leader: [Madam Tama, Two-Tailed Okoma, The Dowager Mike, Auntie Lamp-Oil]
    pronouns: *she
    band: parade
    troops: tsukumogami
    guards: Dancers
    sight:
      - Umbrellas, kettles and old sandals are dancing in a ring round the <heart>. In the middle sits <leader>, whose shadow has pointed ears.
      - There is festival music coming from the <heart>, a little out of tune. <leader> licks the back of her hand, and smooths her hair with it.
    crime: She ate the old lady of the manor, and has been drawing her allowance for a year.
    work: The dance
    scheme: the parade sets off, and everybody who hears it follows
    thing: {thing: Festival Float, things: festival floats, things title: Floats}
    more come: With a clatter, a heap of rubbish in the <side> opens its eyes.
    form: <leader>, the Cat
    change: She hisses. The old woman's face slides off like a wet cloth, and the cat behind it is the size of an ox.
    mutiny: The kettles in the <heart> have fallen out with the umbrellas over who goes first, and are hitting out at everybody.
    hunter: {hunter: The Burning Wheel, hunter kind: oni warrior}
    hunter comes: A cartwheel with a man's face at the hub comes bowling out of nowhere, straight for the weakest of you.
  gm_notes: <leader> plays with her food. The Illusion goes where she goes, until somebody sees through it.
  templates:
    - {name: fox fires, template: archers, tags: [yoma]}
    - {name: empty armour, template: skeletons}
    - {name: one-eyed monk, template: jikininki}
  units: [{<<: *yoma, template: bakeneko}, *guards]
  forces: {lord: great yoma, elite: one-eyed monk, veteran: empty armour, minion: [fox fires, tanuki, tsukumogami], mob: wisps}
