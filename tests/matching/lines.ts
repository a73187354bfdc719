// Model-labelled lines, as stores write them, for the sample catalogue.
const linesOf = (text: string) => text.trim().split(/\s*[;\n]\s*/);

/** Goods that it does not sell, many of them with a word or a size of something that it does. */
export const LACKING = linesOf(`
  cement OPC 53 grade 50 kg bag; ultratech ppc cement; river sand 2 brass; TMT bar 12 mm Fe500; red bricks 9 inch
  binding wire 18 gauge; diesel 200 ltr; hydraulic oil 68 grade 210 l barrel; lithium grease 5 kg; engine oil 15W40 5 ltr
  brazing flux 500 g; oxygen cylinder 7 cum; acetylene gas; MS angle 50x50x6; MS plate 10 mm thick
  GI pipe 1 inch B class; PVC elbow 25 mm; CPVC pipe 3/4 inch 3 m; teflon tape; gate hinge 4 inch
  enamel paint blue 4 ltr; red oxide primer 20 l; paint brush 2 inch; thinner 5 ltr; wall putty 40 kg
  toner cartridge 12A; laptop i5 16 gb; wireless mouse; HDMI cable 3 m; cat6 lan cable 305 m box
  laser printer A4; 24 inch monitor; pen drive 64 gb; UPS 1 kva; CCTV dome camera 2 mp
  naphthalene balls 1 kg; room freshener 250 ml; tissue paper roll; hand wash liquid; floor mop with handle
  sugar 25 kg; milk powder 1 kg; coffee premix 1 kg; paper cups 150 ml; mineral water 20 l can
  basmati rice 25 kg bag; sunflower oil 15 l tin; glucose biscuits; lpg cylinder 19 kg; onions 10 kg
  timer relay 230 V; overload relay 4-6 A; proximity sensor M18 PNP; limit switch roller type; cable gland 20 mm brass
  cable tie 200 mm; copper lug 16 sqmm; VFD 5 hp; capacitor 36 mfd; HRC fuse 100 A
  oil seal 35x52x7; o ring viton 50 mm; gasket sheet 3 mm; roller chain 1/2 inch pitch; gear box 20:1
  plummer block SN 510; circlip 25 mm external; pop rivet 4 mm; wood screw 1 inch; spring washer M10
  vernier caliper 150 mm; micrometer 0-25 mm; carbide insert CNMG 120408; end mill 10 mm 4 flute; hacksaw blade 12 inch
  emery paper 120 grit; bench vice 6 inch; chain pulley block 2 ton; wire rope sling 16 mm; hand pallet truck
  cotton waste 50 kg; tarpaulin 18x24 ft; stretch film 500 mm; bubble wrap roll; wooden pallet 1200x1000
  plywood 18 mm 8x4; vitrified tiles 600x600; wash basin white; door closer; glass sheet 5 mm
  caustic soda flakes 25 kg; hydrochloric acid 35%; isopropyl alcohol 5 l; silica gel blue; distilled water 5 l
  paracetamol 500 mg; urea 45 kg bag; car tyre 185/65 R15; brake pads; bicycle
  cricket bat; bed sheet double; mattress 6x3; washing machine 7 kg; mixer jar 1.5 l
  rubber stamp; envelope 10x4 white; carbon paper; visiting cards; id card lanyard
  solar panel 330 W; diesel generator 62.5 kva; transformer oil; earthing rod 3 m; exhaust duct 300 mm
  coal 2 ton; firewood; bitumen 60/70 drum; aggregate 20 mm; fly ash bricks
`);

/** Each with a part of the name of what it asks for. */
export const STOCKED = linesOf(`
  brg 6204 zz skf = 6204-2Z; bearing 6205 2rs = 6205-2RS; ball brg 6306ZZ FAG = 6306-2Z; 6208 bearing = 6208; DGBB 6207 2Z C3 = 6207-2Z
  MS hex bolt M10x50 = M10 x 50; hex bolt nut m12 x 75 = M12 x 75; bolt M8x25 with nut = M8 x 25
  2.5 sqmm red wire = 2.5 sq; cu wire 4 sq mm black polycab = 4 sq; finolex wire 1.5sqmm = 1.5 sq
  MCB DP 32A C curve = 32 A; 2 pole mcb 16 amp legrand = 16 A; led bulb 9w philips = 9 W; flood lt 100 watt = Flood Light
  ceiling fan 1200mm = Ceiling Fan; extn board = Extension Board; multimeter fluke = Multimeter; inverter batt 150ah = Battery
  helmet yellow = Helmet; safety helmets karam = Helmet; safty shoes steel toe = Safety Shoes; hand gloves = Gloves
  nitrile gloves = Gloves; fire extg ABC 6 kg = Extinguisher; goggles clear = Goggles; dust mask = Dust Mask; gum boots = Gumboots
  reflective jacket orange = Jacket; first aid box = First Aid; ear muff = Ear Muffs; traffic cones 750mm = Traffic Cone; godrej padlock = Padlock
  A4 paper JK 75 gsm = Copier Paper; xerox paper a4 = Copier Paper; ball pens blue = Ball Pen; stapler kangaro = Stapler; box file = Box File
  spiral note book = Notebook; calculator casio 12 digit = Calculator; scissor = Scissors; bopp tape 48mm brown = Tape; corr box 5 ply = Corrugated Box
  cordless drill 18v bosch = Drill; angle grinder 4 inch = Angle Grinder; hammer = Hammer; cutting wheel 100mm = Cutting Wheel
  drill bit set hss = Drill Bit; welding m/c 200 amp = Welding Machine; comb spanner 13mm = Spanner; measuring tape 5 mtr = Measuring Tape
  tool box taparia = Tool Box; monoblock pump 1hp kirloskar = Monoblock; 3ph motor 5 hp = Induction Motor; submersible pump = Submersible
  ball vlv 1 inch = Ball Valve; pr gauge 100 mm dial = Pressure Gauge; v belt = V-Belt; air compressor = Compressor
  office chairs = Chair; white board = Whiteboard; wall clock ajanta = Clock; filing cabinet = Cabinet; dustbin 120 ltr = Dustbin
  ladder 6 step = Ladder; kettle = Kettle; split ac 1.5 ton voltas = Split AC; fridge = Refrigerator; water dispenser = Dispenser
  boiler suit = Boiler Suit; polo tshirt = Polo; apron = Apron; garden hose 30 m = Hose; wheel barrow = Wheelbarrow; shovel = Shovel
  welding rod 6013 3.15 mm = Electrode; contactor 25A 3 pole = Contactor
`).map((line) => line.split(' = ') as [text: string, name: string]);
