// Twins follow the scene's own objects.
import * as THREE from "three";
import { at, basic, card, expect, fill, flat, hiddenCard, refusal, Rig } from "./rig.js";

function texture(...texels) {
  const map = new THREE.DataTexture(new Uint8Array(texels.flat()), texels.length, 1);
  map.needsUpdate = true;
  return map;
}
const halfClear = () => texture([255, 255, 255, 255], [255, 0, 255, 0]);
const unculled = (object) => Object.assign(object, { frustumCulled: false });

export async function skinAndMorphsFollowThePoseWithoutWalkingVertices() {
  const rig = await Rig.shared();
  const geometry = new THREE.PlaneGeometry(0.5, 1);
  const floats = (values, size) => new THREE.Float32BufferAttribute(values.flat(), size);
  geometry.setAttribute(
    "skinIndex",
    new THREE.Uint16BufferAttribute(
      [1, 1, 0, 0].flatMap((bone) => [bone, 0, 0, 0]),
      4,
    ),
  );
  geometry.setAttribute("skinWeight", floats(Array(4).fill([1, 0, 0, 0]), 4));
  geometry.morphAttributes.position = [floats(Array(4).fill([1, 0, 0]), 3)];
  geometry.morphTargetsRelative = true;
  const bones = [new THREE.Bone(), new THREE.Bone()];
  const mesh = unculled(new THREE.SkinnedMesh(geometry, basic())).add(...bones);
  mesh.bind(new THREE.Skeleton(bones));
  rig.hero(mesh);
  expect(rig.expectFillOfScene(), 128);
  geometry.attributes.position.getComponent = () => expect("walked", "not walked");
  bones[1].position.y = 1.25;
  mesh.morphTargetInfluences[0] = -1.5;
  expect(rig.expectFillOfScene(), 288);
}

export async function instancesAndBatchesFollowChanges() {
  const rig = await Rig.shared();
  const move = (x, y) => new THREE.Matrix4().makeTranslation(x, y, 0);
  const square = new THREE.PlaneGeometry(0.5, 0.5);
  const crowd = unculled(new THREE.InstancedMesh(square, basic(), 2));
  const batch = unculled(new THREE.BatchedMesh(2, 4, 6, basic()));
  const shape = batch.addGeometry(square);
  for (const y of [0.5, -0.5]) batch.setMatrixAt(batch.addInstance(shape), move(0.5, y));
  rig.hero(new THREE.Group().add(crowd, batch));
  expect(rig.expectFillOfScene(), 192);
  crowd.setMatrixAt(1, move(-1.5, 1.5));
  crowd.instanceMatrix.needsUpdate = true;
  batch.setMatrixAt(0, move(1.5, -1.5));
  expect(rig.expectFillOfScene(), 256);
}

export async function materialsCutAndCullTheirTwins() {
  const rig = await Rig.shared();
  const hero = rig.hero(card(basic({ map: halfClear(), alphaTest: 0.5 })));
  expect(rig.expectFillOfScene(), 256, "alphaTest");
  hero.material.alphaTest = 0;
  expect(rig.expectFillOfScene(), 512, "opaque");
  hero.material = new THREE.MeshStandardMaterial({ emissive: 0xffffff, alphaMap: halfClear(), alphaTest: 0.5 });
  expect(rig.expectFillOfScene(), 256, "alphaMap");
  hero.material = basic({ side: THREE.BackSide });
  expect(rig.frame().colors()[fill], undefined, "the wrong side");
  hero.rotation.y = Math.PI;
  expect(rig.expectFillOfScene(), 512, "the back");
  hero.rotation.y = 0;
  hero.material = [basic(), basic({ visible: false })];
  hero.geometry = new THREE.PlaneGeometry(1, 2, 1, 2);
  for (const index of [0, 1]) hero.geometry.addGroup(6 * index, 6, index);
  expect(rig.expectFillOfScene(), 256, "an array");
  hero.material = basic({ clippingPlanes: [new THREE.Plane(new THREE.Vector3(0, 1, 0), -0.5)] });
  rig.renderer.localClippingEnabled = true;
  expect(rig.expectFillOfScene(), 128, "clipped");
  rig.renderer.localClippingEnabled = false;
}

export async function levelsOfDetailSpritesAndLayers() {
  const rig = await Rig.shared();
  const lod = rig.hero(new THREE.LOD().addLevel(card(), 0).addLevel(card(basic(), 1, 1), 15));
  expect(rig.expectFillOfScene(), 512);
  lod.position.z = -10;
  expect(rig.expectFillOfScene(), 256);

  const sprite = rig.reset().hero(new THREE.Sprite(new THREE.SpriteMaterial({ map: halfClear(), alphaTest: 0.5 })));
  sprite.center.set(1.5, 0);
  expect(rig.expectFillOfScene(), 128);
  sprite.material = new THREE.SpriteMaterial();
  expect(rig.frame().frame().colors()[fill], undefined);
  expect(rig.problems, ["no-twin"]);

  rig.reset().hero().layers.set(3);
  expect(rig.frame().colors(), hiddenCard);
  expect(rig.scrim.viewTarget.layers.mask, 8);
}

export async function aHooksUniformsStayTheGamesToChange() {
  const rig = await Rig.shared();
  const material = basic();
  let lift;
  material.onBeforeCompile = (shader) => {
    material.userData.shader = shader;
    shader.uniforms.shift = { value: 0 };
    shader.uniforms.lift = lift = { value: 0 };
    const moved = shader.vertexShader.replace("<begin_vertex>", "$&\ntransformed.xy += vec2(shift, lift);");
    shader.vertexShader = `uniform float shift, lift;\n${moved}`;
  };
  rig.hero(card(material));
  expect(rig.expectFillOfScene(), 512);
  material.userData.shader.uniforms.shift.value = 2;
  expect(rig.expectFillOfScene(), 256);
  lift.value = 2;
  expect(rig.expectFillOfScene(), 128);
}

export async function aHookMayLeanOnLightsAndShadows() {
  const rig = await Rig.shared();
  const material = new THREE.MeshLambertMaterial();
  material.onBeforeCompile = (shader) => {
    shader.uniforms = THREE.UniformsUtils.merge([shader.uniforms, { floor: { value: 0 } }]);
    const vertex = shader.vertexShader.replace("<worldpos_vertex>", "$&\nheight = worldPosition.y;");
    const fragment = shader.fragmentShader.replace("<dithering_fragment>", "$&\nif (height < 0.0) discard;");
    shader.vertexShader = `varying float height;\n${vertex}`;
    shader.fragmentShader = `varying float height;\n${fragment}`;
  };
  rig.scene.add(Object.assign(at(new THREE.DirectionalLight(), 0, 0, 1), { castShadow: true }));
  rig.renderer.shadowMap.enabled = true;
  rig.hero(card(material));
  expect(rig.expectFillOfScene(), 256);
  rig.renderer.shadowMap.enabled = false;
}

export async function shaderMaterialsOfEachDialect() {
  const rig = await Rig.shared();
  const vertex = "uniform float shift; void main() { gl_Position = vec4(position.xy / 2.0 + vec2(shift, 0), 0, 1); }";
  const fragment = (output) => `void main() { if (gl_FragCoord.y < 32.0) discard; ${output} = vec4(1); }`;
  const uniforms = { shift: { value: 0.5 } };
  const hero = rig.hero();
  for (const [Kind, glslVersion, vertexHead, fragmentShader] of [
    [THREE.ShaderMaterial, null, "", fragment("gl_FragColor")],
    [THREE.ShaderMaterial, THREE.GLSL3, "", `layout(location = 0) out vec4 result; ${fragment("result")}`],
    [THREE.RawShaderMaterial, null, "attribute vec3 position;", `precision mediump float; ${fragment("gl_FragColor")}`],
  ]) {
    hero.material = new Kind({ uniforms, glslVersion, vertexShader: vertexHead + vertex, fragmentShader });
    expect(rig.expectFillOfScene(), 256);
  }
  expect(Object.keys(uniforms), ["shift"]);
}

export async function hullsCoverAndLabelsDoNothing() {
  const rig = await Rig.shared();
  const body = new THREE.Mesh(new THREE.BoxGeometry(1, 2, 1), basic());
  const hull = new THREE.Mesh(body.geometry, basic({ side: THREE.BackSide }));
  hull.scale.setScalar(1.5);
  const label = at(card(basic({ depthWrite: false }), 1, 0.25), 0, 1.75, 0);
  const line = new THREE.Line(new THREE.PlaneGeometry(3.5, 3.5));
  rig.hero(new THREE.Group().add(body, hull, label, line));
  expect(rig.frame().colors()[fill], 512);
}

export async function theRimAndTheDetailReadTheSurface() {
  const rig = await Rig.shared();
  const rim = { fillOpacity: 0, outlineWidth: 0, rimStrength: 1, rimPower: 1, rimColor: "#ff0000" };
  const hero = rig.hero();
  rig.wall.material.color.set(0);
  rig.scrim.look = flat(rim);
  hero.rotation.y = Math.PI / 3;
  for (const material of [basic(), new THREE.MeshLambertMaterial({ flatShading: true }), new THREE.ShaderMaterial()]) {
    hero.material = material;
    expect(rig.frame().colors().bc0000, 256, material.type); // 1 - cos 60 degrees, encoded.
  }
  hero.rotation.y = 0;
  hero.material = basic({ map: texture([0, 0, 0, 255], [255, 255, 255, 255]) });
  rig.scrim.look = flat({ fillDetail: 1 });
  const colors = rig.frame().colors();
  expect([colors.ad00ad, colors[fill]], [256, 256]); // 0.42, encoded.
}

export async function aThrowingCallbackLeavesTheSceneWhole() {
  const rig = await Rig.create();
  const hero = rig.hero(card().add(new THREE.Object3D()));
  const { material } = hero;
  hero.onBeforeRender = (_, scene) => scene !== rig.scene && expect("thrown", "");
  expect(await refusal(() => rig.frame()), ' "thrown", expected ""');
  expect([hero.material === material, hero.children.length, rig.renderer.autoClear], [true, 1, true]);
  hero.onBeforeRender = () => {};
  expect(rig.frame().colors(), hiddenCard);
  rig.dispose();
}
