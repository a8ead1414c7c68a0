// Loaded only by "poolscope serve FOLDER", which sends a message when a lesson changes.
new EventSource("/changes").onmessage = () => { location.reload(); };
