// Send a federation's list as it is, showing how far it has come, and then follow its loading.
import { ask } from "../frame/forms.js";
import { refresh } from "../frame/live.js";

const POLL_MILLISECONDS = 1000;
const chooser = document.getElementById("list-file");
const sending = document.getElementById("sending");

function send(file) {
  const request = new XMLHttpRequest();
  request.open("POST", `/rating-lists?${new URLSearchParams({ name: file.name })}`);
  request.setRequestHeader("Accept", "application/json");
  request.setRequestHeader("Content-Type", "application/octet-stream");
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => (sending.querySelector("progress").value = loaded / (total || 1));
  request.onloadend = () => {
    sending.hidden = true;
    chooser.value = "";
    if (request.status === 200) refresh();
    else ask(request.response?.error ?? chooser.dataset.unsent);
  };
  sending.hidden = false;
  request.send(file);
}

chooser.addEventListener("change", () => {
  const [file] = chooser.files;
  if (file) send(file);
});

setInterval(() => document.querySelector("[data-loading]") && refresh(), POLL_MILLISECONDS);
