// Where a pass's time goes: the milliseconds of each program's draws in one call of `draw`, in the order of use.
export function profileDraws(gl, draw) {
  const pixel = gl.createFramebuffer();
  const storage = gl.createRenderbuffer();
  gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, 1, 1);
  const withPixelBound = (work) => {
    const previous = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, pixel);
    work();
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, previous);
    return performance.now();
  };
  withPixelBound(() => gl.framebufferRenderbuffer(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, storage));
  const wait = () => withPixelBound(() => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)));

  const times = new Map();
  const calls = ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"];
  let last = wait();
  for (const name of calls) {
    gl[name] = (...parameters) => {
      WebGL2RenderingContext.prototype[name].apply(gl, parameters);
      const program = gl.getParameter(gl.CURRENT_PROGRAM);
      times.set(program, (times.get(program) ?? 0) - last + (last = wait()));
    };
  }
  draw();
  for (const name of calls) delete gl[name];
  return [...times.values()];
}
