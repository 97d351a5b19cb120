// Show the frame that belongs to the controls. The frames are listed with the last control changing fastest.
(figure => {
  const { values, frames } = JSON.parse(figure.dataset.frames);
  const controls = [...figure.querySelectorAll("input, select")];

  function show() {
    let number = 0;
    controls.forEach((control, n) => {
      const place = control.selectedIndex ?? control.valueAsNumber;
      number = number * values[n].length + place;
      if (control.type === "range") {
        control.nextElementSibling.value = values[n][place];
        control.ariaValueText = values[n][place];
      }
    });
    const { headline, images } = frames[number];
    figure.querySelector(".headline").textContent = headline;
    figure.querySelectorAll("img").forEach((image, n) => Object.assign(image, { src: images[n], alt: headline }));
  }

  figure.addEventListener("input", show);
  addEventListener("pageshow", show); // a browser may restore the controls when a reader comes back
})(document.currentScript.parentElement);
