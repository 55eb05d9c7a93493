// What a game says to the package, and what it is told.
import * as THREE from "three";
import { applyLook, loadLook, Scrim } from "scrim-three";
import { at, basic, card, expect, fill, flat, grey, hiddenCard, refusal, Rig } from "./rig.js";

export async function overridesGroupsTintsBlockersAndStrength() {
  const rig = await Rig.shared();
  const shared = basic();
  rig.scrim.look = flat({ groups: { foe: { fillColor: "#ffff00" } } });
  rig.hero(at(card(shared), -1, 0, 0));
  const other = rig.add(at(card(shared, 1, 1), 1, 0, 0));
  const fills = () =>
    ((colors) => [colors[fill], colors.ffff00, colors.ff0000].map((n) => n ?? 0))(rig.frame().colors());
  expect(fills(), [512, 0, 0]);
  other.silhouette = true;
  expect(fills(), [768, 0, 0]);
  other.set({ silhouette: null, group: "foe" });
  expect(fills(), [512, 256, 0]);
  other.tint.set("red");
  expect(fills(), [512, 0, 256]);
  const vault = at(card(basic(), 4, 2), 0, 1, 2);
  rig.scene.add(vault);
  rig.cast.push(vault);
  rig.scrim.addBlocker(vault);
  expect(fills(), [256, 0, 128]);
  other.object.removeFromParent();
  expect(fills(), [256, 0, 0]);
  rig.scrim.strength = 0;
  expect(rig.frame().colors(), { [grey]: 4096 });
  expect(rig.problems, []);
}

export async function anOutlinedObjectGoesOnHiding() {
  const rig = await Rig.shared();
  rig.wall.visible = false;
  rig.hero();
  rig.add(at(card(basic(), 3, 3), 0, 0, 2), { occluder: true, silhouette: true });
  expect(rig.frame().frame().colors()[fill], 512);
}

export async function railsAreReadRestoredAndQueried() {
  const rig = await Rig.shared();
  const { scrim } = rig;
  scrim.look = flat({ holdSeconds: 5 });
  rig.wall.position.x = -20;
  const hero = rig.hero();
  const watched = rig.add(at(card(basic(), 0.5, 0.5), -1.5, 0, 0), { watched: true }).object;
  const rails = rig.frame().scrim.readRails();
  expect(rails.get(hero), {
    drawnPixels: 512,
    hiddenPixels: 256,
    hiddenShare: 0.5,
    shown: false,
    heldSeconds: 0,
    fade: 0,
  });
  Object.assign(rails.get(hero), { shown: true, fade: 1, heldSeconds: NaN });
  scrim.restoreRails(rails);
  expect(rig.frame().colors()[fill], 256);
  for (let frame = 0; frame < 6; ++frame) {
    rig.frame().scrim.recentRail(hero);
    await new Promise((resume) => setTimeout(resume));
  }
  expect([scrim.recentRail(hero).hiddenShare, scrim.recentRail(watched).hiddenShare], [0.5, 1]);
  scrim.restoreRails();
  expect(rig.frame().colors()[fill], undefined);
}

export async function diagnosisNamesTheStepThatFailed() {
  const rig = await Rig.shared();
  const hero = rig.hero();
  const why = async (object) => (await [rig.scrim.diagnose(object), rig.frame()][0]).failed;
  expect(await why(rig.wall), "selection");
  expect([await why(hero), await why(hero)][1], "none");
  rig.wall.position.z = -4;
  expect([rig.frame(), await why(hero)][1], "depth");
  hero.visible = false;
  expect(await why(hero), "twin");
}

export async function looksComeFromNamesUrlsFilesAndObjects() {
  expect((await loadLook("diorama")).characterSilhouette.fillOpacity, 0.55);
  const variant = await loadLook(new URL("looks/night raid.json?v=2", import.meta.url));
  expect([variant.characterSilhouette.fillColor, variant.characterSilhouette.outlineWidth], ["#112233", 5]);
  expect((await loadLook({ base: "looks/base.json" })).characterSilhouette.fillColor, "#112233");
  expect((await loadLook('data:application/json,{"name":"Inline"}')).name, "Inline");
  const bad = new File(['{\n"fog": {"density": -1}}'], "bad.json");
  const { problems } = await loadLook(bad).catch((error) => error);
  expect(
    problems.map(({ code, file, line, path }) => [code, file, line, path]),
    [["out-of-range", "bad.json", 2, "fog.density"]],
  );
  expect(await refusal(() => loadLook(new Blob(['{"base":']))), ["broken-json"]);

  const logged = [];
  const deployed = await loadLook(flat({ fillOpacity: 55 }), {
    mode: "deployed",
    log: ({ code }) => logged.push(code),
  });
  expect([deployed.characterSilhouette, logged], [false, ["out-of-range"]]);
}

export async function aBadLookLeavesTheLastAndLooksBlend() {
  const rig = await Rig.shared();
  rig.hero();
  expect(await refusal(() => (rig.scrim.look = flat({ fillColor: "pink-ish" }))), ["invalid-color"]);
  expect(rig.frame().colors(), hiddenCard);
  rig.scrim.blendLooks(flat({ outlineWidth: 0 }), flat({ outlineWidth: 4 }), 0.5);
  expect(rig.scrim.look.characterSilhouette.outlineWidth, 2);
  expect(rig.frame().colors(), hiddenCard);
}

export async function whatCannotBeUsedIsRefused() {
  const rig = await Rig.shared();
  const { WebGPURenderer } = await import("three/webgpu");
  expect(await refusal(() => Scrim.create(new WebGPURenderer())), ["bad-options"]);
  expect(await refusal(() => Scrim.create(rig.renderer, flat(), { capacity: 5000 })), ["bad-options"]);
  expect(await refusal(() => rig.scrim.render(rig.scene, new THREE.ArrayCamera())), ["bad-frame"]);
}

export async function aLookLightsTheScene() {
  const rig = await Rig.shared();
  const lighting = { sunAzimuth: 0, sunElevation: 0, sunIntensity: 0.5, skyIntensity: 0 };
  const backdrop = { zenithColor: "#0000ff", horizonColor: "#0000ff" };
  const light = async (more) => {
    const lights = applyLook(
      await loadLook({ lighting: { ...lighting, ...backdrop }, ...more }),
      rig.scene,
      rig.renderer,
    );
    rig.renderer.render(rig.scene, rig.camera);
    return lights;
  };
  rig.usePerspective();
  rig.wall.visible = false;
  rig.scene.add(card(new THREE.MeshLambertMaterial()));
  const { sun } = await light({ grade: { exposure: 1 } });
  expect(rig.colors(), { ffffff: 512, "0000ff": 3584 });
  const again = await light({ grade: { exposure: 1 }, fog: { color: "#000000", start: 0, density: Math.LN2 / 10 } });
  const [half] = Object.keys(rig.colors()).filter((color) => color !== "0000ff");
  expect([again.sun === sun, ["7f7f7f", "808080"].includes(half)], [true, true], half);
  again.dispose();
  expect([rig.scene.children.length, rig.scene.background, rig.scene.fog], [2, null, null]);
}
