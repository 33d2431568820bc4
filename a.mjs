import {ctx,B,S,end,towns} from "/tmp/trial/shot.mjs";
let p=await ctx("d",false);
await p.goto("learn"); await S(p,"a1",true); console.log(await p.locator("body").ariaSnapshot());
await B(p,"Your graph").click(); await p.getByLabel("Edges, or a distance matrix").fill(towns); await p.waitForSelector(".distances"); for(let i=0;i<4;i++) await B(p,"Forward").click(); await S(p,"a2",true); console.log(p.url());console.log((await p.locator("body").ariaSnapshot()).split("\n").filter(l=>!/cell|row|header/.test(l)).join("\n"));
await p.goto("class"); await S(p,"a3",true); console.log(await p.locator("body").ariaSnapshot());
await end();
